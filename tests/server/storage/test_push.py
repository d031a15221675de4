"""Subscriptions to notifications, and their key, in the archive."""

import contextlib

from dvorik.domain.guests import Guest
from dvorik.domain.notifications.subscription import PushKeys, Subscription
from dvorik.storage.sql import backup_file, guests, push, schema
from dvorik.storage.sql.database import Database

ANNA, BORIS = Guest("a" * 16, "Anna"), Guest("b" * 16, "Boris")
KEY = push.ServerKey("private", "public")
BROWSER = Subscription(
    "https://push.example/a", PushKeys("B" * 87, "A" * 22), language="ru", site="https://a.example"
)


def test_a_backup_keeps_them_and_deleting_a_guest_does_not(database, tmp_path):
    with contextlib.closing(Database.from_settings(database, tmp_path)) as archive:
        archive.upgrade()
        with archive.writing() as connection:
            push.offer_key(connection, KEY)
            push.offer_key(connection, push.ServerKey("a later", "node's"))
            assert not backup_file.holds_anything(connection)
            for guest in (BORIS, ANNA):  # The browser becomes Anna's.
                guests.create(connection, guest, "token", 0)
                push.subscribe(connection, guest, "token", BROWSER, 0)
        backup_file.write(tmp_path / "backup", archive, backup_file.Live(0, []))

        with archive.writing() as connection:
            guests.delete(connection, ANNA)
            assert not connection.execute(schema.push_subscriptions.select()).all()
            connection.execute(schema.push_key.delete())

        with contextlib.closing(Database.in_file(tmp_path / "backup")) as backup:
            backup_file.restore(backup, archive)
        with archive.reading() as connection:
            assert push.key(connection) == KEY
            assert [push.all_of(connection, guest) for guest in (ANNA, BORIS)] == [[BROWSER], []]
