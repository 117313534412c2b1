backup-not-a-path = Gib den Pfad einer Datei an, keine URL. Gesichert oder ersetzt wird die Datenbank, die DATABASE_URL nennt.
restore-itself = { $path } ist die Datenbank selbst, daher wurde nichts geändert. Gib eine Sicherung an.
postgres-read-only = Dieser Benutzer darf nicht in die Datenbank { $name } schreiben. Verbinde dich als ihr Eigentümer und nicht mit einem schreibgeschützten Replikat.
