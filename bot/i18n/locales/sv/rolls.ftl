## /roll and /gmroll

cmd-roll = Slå tärningar
    .repeat = Hur många gånger du vill slå, högst 100
cmd-gmroll = Slå tärningar som bara du och SL ser
    .blind = Dölj resultatet även för dig
option-dice = Vad du vill slå, till exempel 1T20+5, 4T6k3 eller 1T20 adv vs 15
option-label = Vad slaget gäller
option-visibility = Vem som ser resultatet
visibility-public = public: alla
visibility-gm = gm: du och SL
visibility-blind = blind: bara SL
visibility-self = self: bara du
roll-successes =
    { $count ->
        [one] { $count } lyckad
       *[other] { $count } lyckade
    }
roll-success = Lyckat
roll-failure = Misslyckat
roll-natural = Naturlig { $face }
roll-rounded = { $exact }, avrundat nedåt
roll-again = Slå igen
roll-view = Visa
roll-reveal = Avslöja
roll-seen-by =
    .gm = 🔒 Bara den som slog och SL ser det här
    .blind = 🔒 Bara SL ser det här
    .self = 🔒 Bara du ser det här
roll-blind-sent = 🔒 Slaget är gjort. Bara SL ser resultatet.
roll-notice-gm = 🔒 **{ $name }** slog i hemlighet.
roll-notice-blind = 🔒 **{ $name }** slog blint.
roll-notice-failed = Slaget är sparat, men Alea får inte skriva i kanalen, så ingen har fått veta det. SL hittar det med `/history`.
roll-copy = Ett hemligt slag i { $channel }:
roll-revealed = 📣 **{ $name }** avslöjade ett slag från { $time }.
roll-label-too-long = En etikett får ha högst { $limit } tecken.
roll-no-gm = Kanalen har ingen SL som kan se slaget, så inget slogs. En SL kan använda `/gm claim`, eller så kan du slå med `visibility: self`.
roll-no-gm-in-dms = Det finns ingen SL i direktmeddelanden, så inget slogs. Använd `visibility: self` för att behålla ett slag för dig själv.
roll-again-not-yours = Bara den som gjorde ett hemligt slag kan slå det igen.
roll-blind-to-you = Du slog blint. Bara SL ser resultatet tills det avslöjas.
roll-not-for-you = Slaget är hemligt. Bara de som det slogs för kan se det tills det avslöjas.
roll-already-revealed = Slaget är redan avslöjat. `/history` visar det.
roll-not-yours-to-reveal = Du kan inte avslöja det här slaget. Det kan bara en SL som får se det, eller den som slog om slaget inte var blint. När ingen som får se ett blint slag längre är SL kan en medlem med Hantera server avslöja det.
roll-forgotten = Slaget finns inte längre sparat. Slå ett nytt med `/roll`.

## /history

cmd-history = Kanalens slag, de senaste först
    .user = Bara den här personens slag
    .export = Hämta dem som CSV-fil
history-title = Slag i den här kanalen
history-empty = Det finns inga slag att visa än.
history-reveal = Avslöja ett slag för alla…
history-no-gm = { $time } · blint, och dess SL har slutat
history-exported =
    { $count ->
        [one] { $count } slag.
       *[other] { $count } slag, de senaste först.
    }
history-cut = Slag i filen: { $count }. Det är de senaste; de äldre fick inte plats.

## /gm

cmd-gm = Kanalens spelledare
cmd-gm-claim = Bli SL i den här kanalen
cmd-gm-add = Gör någon till SL i den här kanalen
    .user = Den som ska bli SL
cmd-gm-remove = Ta bort en SL från den här kanalen
    .user = Den SL som ska tas bort
cmd-gm-role = Låt bara en viss serverroll ta kanaler (Hantera server)
    .role = Serverrollen; utelämna den för att ta bort begränsningen
cmd-gm-list = Visa kanalens spelledare
cmd-gm-dm = Få kanalens hemliga slag även som direktmeddelanden (SL)
    .copies = Om de ska skickas
gm-added = 🎩 { $user } är nu SL här och ser hemliga slag från och med nu.
gm-removed = { $user } är inte längre SL här.
gm-list = SL här: { $users }
gm-list-empty = Kanalen har ingen SL. Använd `/gm claim` för att bli det.
gm-role-none = Vem som helst får ta en kanal som saknar SL.
gm-role-set = Bara medlemmar i { $role } får ta en kanal, och de får göra det när som helst.
gm-copies-on = Du får ett direktmeddelande för varje hemligt slag här.
gm-copies-off = Du får inga direktmeddelanden för hemliga slag här.
gm-copies-test = Hit kommer kopior av hemliga slag.
gm-copies-blocked = Alea kunde inte skicka något direktmeddelande till dig. Tillåt dem i serverns sekretessinställningar; använd knappen Visa så länge.
gm-only = Det kan bara kanalens SL göra. `/gm list` visar vem det är.
gm-or-manager-only = Det kan bara kanalens SL eller en medlem med Hantera server göra. `/gm list` visar vem som är SL.
gm-taken = Kanalen har redan en SL. Be { $user } lägga till dig med `/gm add`.
gm-role-needed = På den här servern får bara medlemmar i { $role } ta en kanal. En SL kan lägga till dig med `/gm add`.
gm-already = { $user } är redan SL här.
gm-not-one = { $user } är inte SL här.
gm-inherited = { $user } är SL i kanalen som tråden hör till. Ta bort hen där.
gm-too-many = En kanal kan ha högst { $limit } spelledare.

## /gm ask

cmd-gm-ask = Be alla slå, var och en med sitt rollformulär (SL)
    .blind = Bara SL ser tärningarna och resultaten
ask-by = { $name } ber alla att slå
ask-roll = Slå
ask-blind = 🔒 Bara SL ser resultaten.
ask-partly-revealed = Resultaten med 🔒 är inte avslöjade än.
ask-revealed = 📣 **{ $name }** avslöjade resultaten av en blind begäran.
ask-no-answers = Ingen har slagit än.
ask-posted = Alla ombeds slå { $dice }. Bara SL ser tärningarna och resultaten.
ask-answered = Du har redan slagit för det här.
ask-full = En begäran rymmer högst { $limit } slag. SL kan be om slaget igen.
ask-cannot-roll = Du kan inte göra det här slaget än. { $reason }
ask-nothing-to-reveal = Här finns inget hemligt resultat som du får avslöja. När ingen som får se ett blint slag längre är SL kan en medlem med Hantera server avslöja det.
table-option-pictures = Bilder på tärningarna
    .off = av
    .on = på
roll-succeeded = ✅ { $count } av { $of }
dice-picture = Tärningarna: { $dice }
    .dropped = (struken)
    .success = (räknas)
    .double = (räknas dubbelt)
    .failure = (räknas emot)
    .exploded = (exploderade)
    .star = (markerad)
    .more = med flera
