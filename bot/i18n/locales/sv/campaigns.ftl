## /campaign

cmd-campaign = Kanaler med samma spel: deras grupp och vad som har hänt
cmd-campaign-join = Dela SL, inställningar och aktiva rollformulär med andra kanaler (SL)
    .name = En av dina kampanjer, eller namnet på en ny
cmd-campaign-leave = Ta kanalen ur kampanjen; den behåller SL och inställningar (SL)
cmd-campaign-show = Visa kampanjens kanaler och SL
cmd-campaign-party = Visa alla spelares kroppspoäng och andra räknare
cmd-campaign-recap = Se tillbaka på strider, kritiska slag, vila och ändringar
    .since = 6h, 3d, 2w, ett datum som 2026-03-14 eller all; annars 7d
campaign-founded = 🗺️ Kampanjen **{ $name }** börjar med den här kanalen. Lägg till andra med `/campaign join` där.
campaign-joined = 🗺️ Kanalen hör nu till **{ $name }** och har dess spel, språk och inställningar. SL för den ena leder nu båda.
campaign-undone = ↩️ **{ $by }** ångrade att kanalen gick med i **{ $name }**. SL och inställningar är som förut.
campaign-left = Kanalen har lämnat **{ $name }** och behåller SL, inställningar och historik. Gå tillbaka med: { $command }
campaign-channels = Kanaler: { $channels }
campaign-none = Kanalen hör inte till någon kampanj. En SL kan starta en med `/campaign join`.
campaign-joined-already = Kanalen hör redan till **{ $name }**. Använd `/campaign leave` först.
campaign-not-yours = Det finns redan en kampanj med det namnet, och du är inte dess SL. Du måste vara SL för båda, eller ha Hantera server.
campaign-not-claimable = Kanalen hör till en kampanj och kan inte tas över. En SL eller en medlem med Hantera server kan använda `/gm add`.
campaign-full = En kampanj kan ha högst { $limit } kanaler. Trådar räknas inte.
campaign-undo-stale = Kanalen har lämnat och gått med igen sedan dess. Använd det senaste meddelandet eller `/campaign leave`.

## The party

party-title = Gruppen
party-refresh = Uppdatera
party-empty = Ingen spelare har använt ett rollformulär här än. `/sheet create` skapar ett, och `/sheet use` tar med ett.
party-no-counters = Inga räknare

## The recap

recap-title = Återblick
recap-from = Sedan { $time }
recap-empty = Inga strider, kritiska slag, vilor eller ändringar. Med `since` ser du längre tillbaka.
recap-count =
    .fights = ⚔️ Strider: { $count }
    .criticals = 🎲 Kritiska slag och fummel: { $count }
    .rests = 💤 Vilor: { $count }
    .changes = 📜 Ändringar: { $count }
recap-secret = 🔒 markerar det som inte alla vet. Ta bort det innan du delar filen.
recap-cut = Det äldsta är utelämnat. Gränserna är { $changes } drag och ändringar, { $rolls } slag och en miljon tecken.
recap-since = `since` tar timmar, dagar eller veckor (`6h`, `3d`, `2w`, högst 9999), ett datum som `2026-03-14` eller `all`.
recap-future = Den dagen har inte börjat än, i UTC.
recap-period =
    .evening = De senaste 6 timmarna
    .day = Det senaste dygnet
    .week = De senaste 7 dagarna
    .month = De senaste 30 dagarna
    .all = Allt

## Reminders

reminder = ⏰ En påminnelse:
reminder-last = ⏰ Sista påminnelsen om den här turen:
table-option-reminder = Påminn om en tur, högst tre gånger
    .never = aldrig
    .from-1 = efter 1 timme
    .from-2 = efter 2 timmar
    .from-4 = efter 4 timmar
    .from-6 = efter 6 timmar
    .from-8 = efter 8 timmar
    .from-12 = efter 12 timmar
    .from-24 = efter 24 timmar
    .from-48 = efter 48 timmar
    .from-72 = efter 72 timmar
