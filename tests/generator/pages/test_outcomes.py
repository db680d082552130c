from generator.pages.paths import organisation_path
from generator.settings import Outcome, Settings
from tests.generator.pages.sites import LOOKED_UP, WRONG_TOTAL, record, site


def shipment(line, organisation, held, field="ship_day"):
    call_id = f"call_{line}"
    settings = Settings(outcomes={call_id: (Outcome(call_id, field, held, line),)})
    return record(LOOKED_UP, call_id, settings=settings, fields={"ship_day": "Thursday"}, organisation=organisation)


def suppliers():
    reliable = [shipment(line, "Kestrel Tiles", held=line != 2) for line in range(2, 7)]
    return reliable + [shipment(line, "Redfern Timber", held=line == 7) for line in range(7, 11)]


def test_each_grade_shows_how_often_it_held_overall_and_for_each_organisation():
    pages = site(suppliers(), outcome_lines=range(2, 11))
    overall = pages["index.html"].section("Did the recorded values hold?")
    assert [row[1:] for row in overall.rows()] == [["5 of 9", "56% (27–81)", "9"]]
    assert len(overall.all("circle")) == 1
    assert pages[organisation_path("Kestrel Tiles")].section("Did the recorded").rows()[0][1] == "4 of 5"


def test_an_organisation_whose_looked_up_values_keep_proving_wrong_is_pointed_out():
    pages = site(suppliers(), outcome_lines=range(2, 11))
    warning = "3 of 4 values that showed signs of a lookup did not hold."
    assert pages["index.html"].section("Organisations").texts(".notice") == [f"Redfern Timber: {warning}"]
    assert warning in pages[organisation_path("Redfern Timber")].text
    assert pages[organisation_path("Kestrel Tiles")].all(".notice") == []


def test_rows_that_match_no_call_or_field_are_reported_and_not_counted():
    calls = [shipment(2, "Kestrel Tiles", True), shipment(3, "Kestrel Tiles", False, field="colour")]
    section = site(calls, outcome_lines=[2, 3, 4, 5])["index.html"].section("Did the recorded values hold?")
    assert section.rows()[0][1] == "1 of 1"
    assert section.texts("p") == [
        "2 rows of the outcomes file matched no single call (lines 4, 5).",
        "1 row of the outcomes file matched no graded field (line 3).",
    ]


def test_organisations_are_listed_by_name_and_show_only_the_basis_of_answers():
    pages = site([record(WRONG_TOTAL, organisation="Zenith"), shipment(2, "alder", True)])
    assert pages["organisations/index.html"].rows() == [["alder", "1 call"], ["Zenith", "1 call"]]
    assert "add up" not in pages[organisation_path("Zenith")].text
    assert pages[organisation_path("alder")].rows()[0][:2] == ["Signs of a lookup, not proof", "1 of 1"]
