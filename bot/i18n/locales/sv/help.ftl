cmd-help = Så använder du Alea
    .topic = Det du vill veta mer om
help-more = Fler ämnen…
help-try = Prova
help-open = Hjälp
help-roll = Slå { $dice }
help-set-up = Ställ in
help-unknown-topic = Det finns ingen hjälp om **{ $name }**. Skriv bara `/help` så ser du alla ämnen.
help-start =
    Vad vill du göra?
    - Slå: `/roll 1d20+5`
    - Slå i hemlighet: `/gmroll`
    - Veta mina chanser: `/odds`
    - Spela en rollperson: `/sheet create`
    - Ta med en egen: `/sheet import`
    - Leda en strid: `/init start`
    - Minnas förra gången: `/campaign recap`
    .title = Kom igång
help-dice =
    - `1d20+5` `d%` `4dF` `d66` `2W6` `3T6` `2к8`: tärningar
    - `2d6+3 eldskada`: tala om vad slaget gäller
    - `1d20+5 adv`, `1d20 dis`: fördel, nackdel
    - `1d20+5 vs 15`, `1d100<=45`: mot ett målvärde
    - `4d6k3`, `2d20kl1`, `4d6d1`: behåll eller stryk
    - `3d6!`, `1d6!!`, `1d6!p`: exploderande, sammanlagda, penetrerande
    - `2d6r1`, `2d6rr2`: slå om en gång, eller så länge det behövs
    - `8d6min2`: ingen tärning räknas som mindre än 2
    - `6d10>=8`, `6d10 t8 f1`: räkna lyckade tärningar
    - `Ob3T6+2`: Eons obegränsade slag
    - `(1d8+4)*2`, `max(1, 1d4-1)`: räkning, avrundad nedåt på slutet
    - `6#4d6k3`, `1d20+5; 2d6+3`: flera slag
    - `1d8[hugg] + 2d6[eld] # eldsvärd`: taggar och en etikett
    - `3d[0,0,1,1,2,4]`, `3d20km1`, `1d4^2`: egna sidor, den mellersta tärningen, en potens

    Varje svar visar hur Alea läste slaget. Det som kan betyda två saker avvisas, med ett tips.
    Det mesta från Roll20, Foundry, Avrae och Dice Maiden fungerar. Där de skiljer sig avgör inställningen `dialect` i `/settings option`.
    .title = Tärningsnotation
help-secrets =
    Alternativet `visibility` i `/roll` avgör vem som ser ett slag:
    - `public`: alla
    - `gm`: du och SL; `/gmroll` är en genväg
    - `blind`: bara SL
    - `self`: bara du, och kanalen får inte veta något

    Med `gm` och `blind` ser kanalen bara att du har slagit. **Visa** visar slaget privat för dem som får se det. **Avslöja** visar det för alla, med tidpunkten då det slogs.
    .title = Hemliga slag
help-gm =
    - `/gm claim` gör dig till SL i en kanal som saknar en. Trådarna följer kanalen.
    - `/gm add` och `/gm remove` ändrar listan, och `/gm list` visar den.
    - `/gm role` låter bara en viss serverroll ta kanaler.
    - `/gm ask` låter alla slå med en knapp, var och en med sitt rollformulär.
    - `/gm dm` skickar varje hemligt slag till dig som direktmeddelande.
    - `/settings language` väljer språk för öppna svar.
    - `/settings option` väljer hur ett spels regler ska tolkas.
    - `/campaign join` förenar kanaler, `/campaign party` visar gruppen och `/campaign recap` ger en återblick.

    En ny SL kan inte se tidigare hemliga slag.
    .title = Spelleda
help-sheets =
    - `/sheet create` skapar en rollperson, som blir din aktiva i kanalen.
    - `/sheet set sty 3` sätter ett fält till ett tal, tärningar eller text. `+2` och `-3` justerar ett tal; `=-3` sätter det.
    - `/sheet edit` öppnar alla fält i ett enda fönster.
    - `/roll 1d20+@sty` slår med ett fält. Ett namn med mellanslag skrivs `@{"{"}finna dolda ting{"}"}`.
    - `/sheet use` byter rollperson, och `/sheet show` och `/sheet list` visar dem.
    - `/sheet export` och `/sheet import` flyttar ett rollformulär som fil. Importen läser också kalkylblad med en grupp eller ett bestiarium, och uppdaterar ett formulär efter en ny nivå.
    - `/undo` ångrar ett misstag.

    SL i en kanal där du har använt ett rollformulär kan se och ändra det.
    .title = Rollformulär
help-play =
    - `/play` lägger rollpersonens slag och räknare på knappar.
    - `/roll smyga` slår efter namn, och `/roll smyga +2` lägger till en bonus.
    - `/sheet set kp 20/38` ger kroppspoäng, som också gäller i strid. `-5`, `+2T4+2` och `+5 temp` ändrar dem.
    - `/sheet counter` skapar andra räknare, till exempel för pilar.
    - `/rest` fyller på dem. Med `party` låter SL alla vila.
    - `/panel` lägger upp slagknappar för hela bordet, att fästa.
    .title = Knappar, räknare och vila
help-macros =
    - `/macro save` ger ett slag ett namn: `långsvärd` för `1d20+@sty; 1d8+@sty`.
    - `/roll långsvärd` slår det, liksom `långsvärd adv` och `1d20+5+välsignelse`.
    - `/macro list` och `/macro delete` håller ordning på dem.

    Dina makron följer med dig till alla servrar. `scope: sheet` sparar ett hos rollpersonen, och med `scope: server` delar SL ett med alla. `1d20+$1` tar ett värde, som i `/roll hugg 3`.
    .title = Makron
help-odds =
    - `/odds 4d6k3` visar medelvärde och spridning för ett slag, med diagram.
    - `/odds 1d20+5 vs 15` ger chansen att lyckas. Alternativet `versus` jämför två slag, och `share` visar svaret för alla.
    - `/luck` jämför dina tärningar i kanalen med rättvisa.
    - `/history` visar kanalens slag. Alternativet `export` ger dem som fil.

    Ett hemligt slag syns även här bara för dem som det slogs för.
    .title = Chanser, tur och historik
help-undo =
    `/undo` visar kanalens senaste drag eller ändring av ett rollformulär, och frågar innan något ångras. Det når 20 steg bakåt, och alternativet `game` väljer var.
    - Dina egna ändringar och drag ångrar du själv.
    - Ett drag där tärningar slogs eller en hemlighet kom fram kräver en SL eller alla spelare.
    - Ändringar av tabeller, kortlekar, klockor och möten går också att ångra.
    - Ett vanligt slag står kvar.
    .title = Ångra
help-mydata =
    Alea sparar dina rollformulär, makron, slag och drag, med ditt namn och id på Discord. Boten kan inte läsa chatten i kanalen.
    - `/mydata export` ger dig en kopia av allt.
    - `/mydata delete` raderar det på alla servrar när du har bekräftat.
    .title = Dina uppgifter
welcome =
    Alea slår tärningar och håller reda på reglerna. Börja med `/roll 1d20+5`; `/help` visar resten.

    Vill du spelleda använder du `/settings show` i spelets kanal.
    .title = Välkommen till Alea
welcome-language = Använd mitt språk
language-offer = Språket för öppna svar i den här kanalen är **{ $current }**. Vill du byta till ditt språk?
server-language-pick = Byt språk för hela servern…
server-language-set = Språk för öppna svar på den här servern, om kanalen inte har ett eget: **{ $language }**
server-language-manager-only = Hela serverns språk kräver Hantera server. I kanalen där ni spelar kan du använda `/gm claim`, som erbjuder ditt språk, eller fråga dess SL.
