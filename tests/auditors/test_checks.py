import pytest

from auditors import Call, audit_call, grade_call


@pytest.mark.parametrize("audit", [audit_call, grade_call])
@pytest.mark.parametrize("option", [{"critical_fields": "price"}, {"ignored_fields": "price"}, {"now": "today"}])
def test_an_option_of_the_wrong_type_is_refused_by_name(audit, option):
    with pytest.raises(TypeError, match=next(iter(option))):
        audit(Call([]), **option)
