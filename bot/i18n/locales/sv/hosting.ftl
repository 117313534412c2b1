backup-not-a-path = Ange sökvägen till en fil, inte en URL. Databasen som säkerhetskopieras eller ersätts är den som DATABASE_URL anger.
restore-itself = { $path } är själva databasen, så inget ändrades. Ange en säkerhetskopia.
postgres-read-only = Den här användaren får inte skriva till databasen { $name }. Anslut som dess ägare, och inte till en skrivskyddad replik.
