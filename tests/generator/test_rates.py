import pytest

from generator.rates import Rate, difference_interval


@pytest.mark.parametrize(("rate", "interval"), [(Rate(81, 263), (0.2553, 0.3662)), (Rate(0, 20), (0, 0.1611))])
def test_wilson_intervals_match_published_values(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


def test_the_interval_of_a_difference_matches_a_published_value():
    assert difference_interval(Rate(48, 80), Rate(56, 70)) == pytest.approx((0.0524, 0.3339), abs=1e-4)
