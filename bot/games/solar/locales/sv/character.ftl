## The sheet

solar-xp = **EP** { $xp }
solar-gm-xp = { $xp } som SL fördelar
solar-support-waiting = Nästa slag: { $dice } för stöd
solar-no-path-left = ⚠️ Utan väg blir det inga fler EP. Välj en ny med `/solar advance`.
solar-guide = Skapa steg för steg
solar-spend-xp = Använd EP
solar-earn-xp = Tjäna EP
solar-refresh = Fyll på { $pool }
solar-ledger =
    .start = Från början
    .set = Satt för hand
    .path = Väg: { $subject }
    .turned = Övergav: { $subject }
    .skill = { $subject }
    .pool = { $subject }
    .gift = { $subject }
    .new-path = vägen ”{ $subject }”

## Guided creation and XP

solar-ask =
    .good-skill-1 = Välj den första av tre färdigheter på 1.
    .good-skill-2 = Välj den andra färdigheten på 1.
    .good-skill-3 = Välj den sista färdigheten på 1.
    .skill-name = Vad heter färdigheten?
    .skill-pool = Vilken reserv hör den till?
    .tongue = Vilket språk?
    .size-vigor = Du har 10 poäng till tre reserver. Hur många går till Livskraft?
    .size-instinct = Hur många går till Instinkt? Förnuft får resten.
    .origin-name = Vad heter härkomsten?
    .origin-skill = Lägg till upp till fem passande färdigheter på 0.
    .passive-2 = Passiva färdigheter försvarar dig. Vilken börjar på 2?
    .passive-1 = Vilken börjar på 1? Den tredje stannar på 0.
    .gift = Välj en gåva. Besvärjelser kräver Trolldom.
    .gift-name = Vad heter gåvan?
    .gift-cost = Hur många reservpoäng kostar den per gång?
    .paying-pool = Vilken reserv betalar?
    .gift-skill = Vilken färdighet gäller den?
    .second-skill = Och vilken färdighet till?
    .gift-pool = Vilken reserv gäller den?
    .note-specialty = Vad är din specialitet, till exempel långbåge?
    .note-talent = Vad kan du göra?
    .talent-scale = Hur mycket uträttar den?
    .talent-enviable = Blir de andra avundsjuka? Då kostar den 1 mer.
    .talent-check = Kräver den ett slag? Då kostar den 1 mindre.
    .path = Välj en väg. Du tjänar EP på att följa den.
    .path-name = Vad heter vägen?
    .path-note = Vilken då?
    .path-awards = Hur många EP ger den?
    .spend = Vad lägger du EP på?
    .raise = Vilken färdighet?
    .pool = Vilken reserv?
    .new-skill = Vilken ny färdighet? Den börjar på 0.
solar-answer =
    .other = Något annat…
    .language = Ett annat språk…
    .done = Klar
    .raise = Höj en färdighet
    .pool = Höj en reserv
    .skill = Lär dig en ny färdighet (gratis)
    .gift = Lär dig en gåva (5 EP)
    .path = Välj en väg (5 EP)
    .trick = Ett litet trick: 1 poäng per gång
    .useful = Något användbart: 2 poäng
    .sweeping = Den förändrar scenen: 3 poäng
    .yes = Ja
    .no = Nej
solar-choose = Välj…
solar-choose-more = Fler…
solar-type = Skriv in
solar-type-label = Högst 40 tecken
solar-back = Tillbaka
solar-start-over = Börja om
solar-price = { $xp } EP
solar-begin = Skapa rollperson
solar-tried = Det var ett färdighetsslag: tre Fudgetärningar och värdet 2, som med `/solar check 2`. En rollperson har färdigheter, reserver och gåvor och kan gå in i konflikter.
solar-resumed = Här slutade du.
solar-now-spend = Rollformuläret är sparat, och `/play` slår för dess färdigheter. Använd dina 25 EP, eller välj **Klar** och spara dem.
solar-finished = **{ $name }** är redo att spelas.
solar-bought = 📈 **{ $name }** får **{ $what }** för { $cost } EP och har { $left } kvar.
solar-asked-gm = Det kräver en lärare eller tid, så SL får frågan.
solar-wish = **{ $name }** vill lära sig **{ $what }**. Har det funnits tillfälle, { $gms }?
solar-approve = Godkänn
solar-decline = Inte än
solar-declined = { $gm } säger: inte än. Inga EP gick åt.
solar-what-happened = Vad har **{ $name }** gjort?
solar-turn-away = överge den för gott, { $xp } EP
solar-earned = ⭐ **{ $name }** tjänar { $xp } EP på vägen ”{ $path }”.
solar-turned = **{ $name }** överger vägen ”{ $path }” för gott och får { $xp } EP.
solar-unbarred = **{ $name }** får välja vägen ”{ $path }” igen.

## Checks

solar-chance = { $result } { $exactly } · minst: { $at_least }
solar-rank = Värde
solar-extra-dice = Tärningar: { $sources }
solar-unused-dice = Räknas inte, eftersom källorna är begränsade: { $sources }
solar-source =
    .gm = från SL
    .pool = för en reservpoäng
    .support = från { $name }
    .helper = för stöd
    .effect = från { $name }
    .specialty = för { $name }
    .synergy = från { $name }
    .carried = från förra slaget
    .light-harm = för lätt skada
    .heavy-harm = för svår skada
    .mortal-harm = för dödlig skada
solar-paid = Betalt: { $costs }
solar-cost = { $points } { $pool } för { $purpose }
solar-purpose =
    .die = en tärning
    .harm = dödlig skada
    .effect = effekten
    .healing = läkning
solar-free = Gratis, tack vare Framförhållning
solar-overdrawn = Det kostade mer än som fanns kvar, så reserven är tom.
solar-checked = Slaget som **{ $name }** slog för { $skill }, och det som det ändrade på rollformulären.
solar-support-gives = Extra tärningar till nästa slag för **{ $target }**: { $dice }
solar-support-fails = Hjälpen misslyckas, och därmed misslyckas också **{ $target }**.
solar-obstacle-beaten = Det övervinner hindret på { $value }.
solar-obstacle-holds = Hindret på { $value } står emot.
solar-record = Spara som effekt
solar-record-quality = Spara som Mästerverk
solar-effect-name = Vad är det? Det kostar en reservpoäng.
solar-recorded = 📌 **{ $name }** har en ny effekt: { $effect }

## Gifts and spells

solar-used = ✨ **{ $name }** använder { $gift }
    .pending = Slaget väntar tills det spelar roll.
    .poison = Giftet är klart. Spela ut hur det når offret: `/conflict start` med `extended`.
    .end = Den egna skepnaden är tillbaka.
solar-roll-now = Slå nu
solar-verdict =
    .eyes-good = Det som besvärjelsen visade är sant.
    .eyes-bad = Det som besvärjelsen visade är falskt.
    .trees-good = Träden gör som de blir ombedda.
    .trees-bad = Träden visar sig vara elaka och lömska.
solar-healed = **{ $target }** läker skadan. Rutor: { $boxes }
solar-healed-nothing = Det räcker inte för skadan som **{ $target }** har.
solar-brewed = **{ $target }** har effekten **{ $name }** på { $value }.
solar-destroyed = **{ $target }** förlorar: { $effects }
solar-summoned = **{ $target }** uppenbarar sig, med { $advances } höjningar à 5 EP som spelaren och SL delar på. Varelsen behöver inte lyda.
solar-transformed = I den här skepnaden är Strid (förvandlad) { $result }, och det krävs mer än { $result } för att genomskåda den.

## Between checks

solar-refreshed = **{ $name }** fyller på { $pool }
solar-prepared = Effekter som Framförhållning bevarar gratis: { $count }
solar-fading = Det som inte behålls före nästa slag går förlorat: { $effects }
solar-keep = Behåll en…
solar-keep-price = För en poäng { $pool }
solar-kept = **{ $name }** behåller { $effect }
solar-handed = **{ $name }** ger { $effect } till **{ $target }**.
solar-suffered = 🩸 **{ $name }** tar { $amount } i skada.
solar-suffered-defeat = 🩸 **{ $name }** tar { $amount } i skada, som går förbi sista rutan. Det är ett nederlag.
solar-new-evening = 🌅 En ny spelkväll börjar. Alla helare får försöka med varje patient igen.
solar-group-made = Skapade { $count }: **{ $names }**
solar-dismissed =
    { $count ->
        [one] Raderade **{ $name }**.
       *[other] Raderade { $count } rollformulär i gruppen **{ $name }**.
    }

## Recovery, and the working of a check

solar-recover = Återhämta
solar-recovery-hint = Fyll på i en lugn scen. Läkning kan betalas i omgångar.
solar-heal = Läk { $box }
solar-heal-price = Skada { $box }: { $points } { $pool } att betala
solar-heal-paid = Betalt för att läka ruta { $box }: { $paid }
solar-healing = **{ $name }** börjar läka ruta { $box }. Kvar att betala efter påfyllning: { $points }
solar-working = Värde { $rank }, tärningar { $dice }
solar-dropped = (struket: { $dice })

## Creation's forms, and turning from a path

solar-form =
    .first = En ny rollperson, 1 av 2
    .second = En ny rollperson, 2 av 2
    .best-skill = Din bästa färdighet, på 2
    .good-skills = Tre andra färdigheter, på 1
    .size-vigor = Livskraft, av 10 poäng till tre reserver
    .size-instinct = Instinkt. Förnuft får resten
    .origin = Ditt ursprung, som ger färdigheter på 0
    .passive = Passiva färdigheter, som försvarar dig
    .gift = Antingen en gåva
    .spell = Eller en besvärjelse, som kräver Trolldom
    .path = Din väg, som ger EP
solar-clash =
    .skill = En färdighet valdes två gånger, så välj en annan i stället.
    .pools = Då blev ingen poäng kvar till Förnuft, som behöver minst 1.
    .gift = Du börjar med en gåva eller en besvärjelse. Den andra kan du köpa strax, för 5 EP.
solar-go-on = Fortsätt
solar-change = Ändra
solar-turn = Överger **{ $name }** vägen ”{ $path }”? Det ger { $xp } EP och stänger vägen för gott.
    .confirm = Överge den
