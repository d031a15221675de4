"""Which addresses may be sent to, and when quiet hours end. Nothing here sends anything."""

from datetime import datetime

import pytest

from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.domain.notifications.subscription import QuietHours

HOSTS = PushHosts("push.example, *.many.example,one.example:8443")


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
        "http://push.example:81/a",
        "https://a.many.example/a",
        "https://one.example:8443/a",
    ],
)
def test_browsers_services_and_listed_ones_are_allowed(endpoint):
    assert HOSTS.service_of(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nhost: b",
        "https://one.example/a",
        "https://push.example:99999/a",
        "https://127.0.0.1/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert HOSTS.service_of(endpoint) is None


@pytest.mark.parametrize("listed", ["*", "https://push.example", "push.example/a"])
def test_a_list_that_cannot_be_read_is_refused(listed):
    with pytest.raises(ValueError, match="is not HOST"):
        PushHosts(listed)


@pytest.mark.parametrize(
    ("start", "end", "zone", "now", "hours"),
    [
        (22, 8, "Asia/Vladivostok", "2026-01-10T11:59Z", 0),
        (22, 8, "Asia/Vladivostok", "2026-01-10T12:00Z", 10),
        (22, 8, "Asia/Vladivostok", "2026-01-10T21:30Z", 0.5),
        (22, 8, "Asia/Vladivostok", "2026-01-10T22:00Z", 0),
        (13, 15, "Asia/Kolkata", "2026-01-10T08:00Z", 1.5),
        (22, 0, "UTC", "2026-01-10T23:00Z", 1),
        (8, 8, "UTC", "2026-01-10T08:30Z", 0),
        (22, 8, "Europe/Berlin", "2026-03-28T21:00Z", 9),
        (22, 8, "Europe/Berlin", "2026-10-24T20:00Z", 11),
    ],
)
def test_quiet_hours_follow_the_guests_own_clock(start, end, zone, now, hours):
    wall_time = int(datetime.fromisoformat(now).timestamp() * 1000)
    assert QuietHours(start, end, zone).left_ms(wall_time) == hours * 3_600_000


@pytest.mark.parametrize(
    ("deadline", "reminder"),
    [
        ("2027-01-10T07:00+03:00", "2027-01-09T21:00+03:00"),
        ("2027-01-10T08:30+03:00", "2027-01-09T21:00+03:00"),
        ("2027-01-10T23:30+03:00", "2027-01-10T21:00+03:00"),
        ("2027-01-10T12:00+03:00", None),
    ],
)
def test_a_deadline_that_quiet_hours_would_hide_is_told_before_they_begin(deadline, reminder):
    def ms(text):
        return text and int(datetime.fromisoformat(text).timestamp() * 1000)

    assert QuietHours(22, 8, "Europe/Moscow").last_call(ms(deadline)) == ms(reminder)
