help-initiative =
    `/init start` lägger upp turordningen. Sedan:
    1. Alla trycker på sin fas, och Alea slår deras reaktionsslag. 🏹 Avståndsfasen går först, sedan ⚔️ närstridsfasen, ✨ mystikfasen och övriga.
    2. Den som startade trycker på **Börja**.
    3. **Nästa** avslutar din tur.

    `/init attack` sätter din fas efter vad du gör.
    `/init add` lägger till motståndare.
    `/attack`, eller **Anfall** under en ping, slår och räknar ett anfall som sparats med `/sheet attack`.
    `/init hp` och `/init condition` håller reda på kroppspoäng och tillstånd.
    `/init end` avslutar striden.
    För ett spel utan faser startar du med `mode: classic`.
    ### Eon
    `/eon check 3T6+2` slår obegränsat, och räknar Övertag om du anger `difficulty`.
    `/sheet create` med `system: eon` sparar dina värden och räknar ut Reaktion.
    .title = Initiativ och Eon
match-initiative = Initiativ
    .none = Det pågår ingen strid i den här kanalen. Starta en med `/init start`.
    .running = Det pågår redan en strid i den här kanalen. `/init show` visar den igen, och `/init end` avslutar den.
table-option-reroll = När Reaktion slås om
    .never = aldrig; resultaten står kvar
    .each-round = i början av varje runda
system-eon = Eon

## Kommandon

cmd-init = Turordningen i en strid
    .ac = Rustningsklass, eller spelets eget försvar. Ett monsters är hemligt
cmd-init-start = Lägg upp turordningen för en ny strid
    .mode = Med Eons faser, eller utan för andra spel
    .mode-phased = phased: avstånd, närstrid, mystik, övrigt
    .mode-classic = classic: högst slag går först
    .order = Vilket resultat som går först; annars som i kanalens spel
    .order-highest = Högst först
    .order-lowest = Lägst först
cmd-init-join = Gå med i striden med din rollperson
cmd-init-add = Lägg till någon annan i striden, eller en grupp
    .name = Namnet. Har du ett rollformulär med det namnet tas Reaktion och kroppspoäng därifrån
    .count = Hur många; de numreras
    .hp = Kroppspoäng: ett tal eller tärningar
    .sheet = Ett rollformulär vars kroppspoäng delas; en grupp får kopior
    .hidden = Dölj dem för spelarna tills du avslöjar dem
cmd-init-phase = Byt fas för en stridande
    .name = Den stridande eller gruppen; annars din egen
cmd-init-attack = Anfall, vilket sätter fasen
    .kind = Vad anfallet görs med
    .kind-ranged = Avståndsvapen
    .kind-melee = Närstridsvapen
    .kind-shield = Sköld
    .kind-mystic = Mystik
    .name = Den som anfaller; annars din egen
cmd-init-next = Avsluta den pågående turen
cmd-init-skip = Hoppa över en frånvarande spelares tur (SL)
cmd-init-back = Gå tillbaka en tur (SL)
cmd-init-show = Flytta turordningen längst ner i kanalen
cmd-init-hp = Skada, läk eller ange kroppspoäng
    .name = Den stridande eller gruppen
    .amount = -5 eller -2T6 skadar, +3 läker, 12 eller 12/20 anger värdet; +5 temp
cmd-init-condition = Ge eller häv ett tillstånd
    .name = Den stridande eller gruppen
    .text = Tillståndet, till exempel omtöcknad
    .rounds = Hur många rundor det varar; 0 häver det nu
    .until = På vems nästa tur det upphör; annars bärarens
    .at = När under den turen det upphör; annars i slutet
    .at-start = I början
    .at-end = I slutet
    .effect = Vad det gör med slag: attack +1d4; save adv; against dis; damage +2
cmd-init-reveal = Visa en dold stridande för spelarna (SL)
    .name = Den stridande eller gruppen
cmd-init-move = Ändra ordningen mellan stridande som står lika (SL)
    .name = Den stridande
    .direction = Åt vilket håll; annars uppåt
    .direction-up = Uppåt: tidigare
    .direction-down = Nedåt: senare
cmd-init-remove = Ta ut en stridande ur striden
    .name = Den stridande eller gruppen
cmd-init-leave = Ta ut dina egna rollpersoner ur striden
cmd-init-concede = Ge upp: dina rollpersoner lämnar striden
cmd-init-nudge = Påminn den som står på tur
cmd-init-end = Avsluta striden (SL)
cmd-eon = Eon IV
    .name = Kämpen; annars din
cmd-eon-check = Slå ett obegränsat färdighetsslag
    .value = Tärningar som 3T6+2, ett fält på ditt rollformulär eller en summa av sådana
    .difficulty = Svårigheten att nå upp till
option-roll = Reaktion eller initiativ: ett tal, tärningar eller en bonus som +3, -2; annars från rollformuläret
option-phase = Fasen att agera i
phase-ranged = Avstånd
phase-melee = Närstrid
phase-mystic = Mystik
phase-other = Övrigt

## Turordningen

init-title = Initiativ
init-title-round = Initiativ · Runda { $round }
init-empty =
    .phased = Tryck på den fas du ska agera i. Alea slår ditt reaktionsslag.
    .classic = Tryck på **Gå med**. Alea slår ditt initiativslag.
init-waiting-to-begin = Väntar på att alla ska gå med
init-waiting-for-round = Väntar på nästa runda
init-waiting-for-anyone = Ingen kan agera
init-nobody-joined = Ingen gick med.
init-over = Striden är över
init-more = … och { $count } till
init-join = Gå med
init-begin = Börja
init-next = Nästa
init-next-hidden = Avsluta den dolda turen
init-view = Min vy
init-see-order = Se turordning
init-view-gm = Spelarna ser inte 👻 dolda stridande, Σ summor eller dina stridandes kroppspoäng
init-pick = Vem går till fasen { $phase }?
init-pick-prompt = En av dina stridande…
init-tried = Det var ditt reaktionsslag. Andra går med genom att trycka på en fas, och `/init add` lägger till motståndare. Tryck sedan på **Börja**; `/init end` avslutar striden.
init-round-due = ⏳ Rundan är slut. **Nästa** börjar en ny, { $user }
init-up = ⏳ { $name } står på tur, { $user }
init-hidden-up = { $name } agerar nu, före den tur som spelarna ser. `/init next` avslutar turen utan att de märker något.
init-hidden-turns = Alea säger till vid varje dold tur, om det behövs i ett direktmeddelande. Tar du inte emot sådana, titta under **Min vy** eller **Se turordning**.
init-overtaken = turen i runda { $round } passerade med en spelares
init-shape =
    .unhurt = oskadd
    .hurt = skadad
    .badly-hurt = svårt skadad
    .nearly-down = nästan utslagen
    .defeated = besegrad

## Det som händer

init-began = En strid börjar.
init-round-began = **Runda { $round }**
init-round-rerolled = **Runda { $round }**, med nya slag
init-not-rerolled = { $name } behåller sitt förra resultat: slaget gick inte att slå, eller är för stort för en så stor strid.
init-ended =
    { $rounds ->
        [0] 🏁 Striden blåses av. `/init start` startar en ny.
        [one] 🏁 Striden är över efter { $rounds } runda. `/init start` startar en ny.
       *[other] 🏁 Striden är över efter { $rounds } rundor. `/init start` startar en ny.
    }
init-joined = { $name } går in i striden med { $reaction }
init-fixed-by-sheet = Rollformulärets { $value } räknas som resultatet. Skrivet som `+{ $value }` vore det en bonus till slaget.
init-phase-set = { $name } är nu i fasen { $phase }.
init-attacked =
    .ranged = { $name } anfaller med avståndsvapen.
    .melee = { $name } anfaller med närstridsvapen.
    .shield = { $name } anfaller med sköld.
    .mystic = { $name } anfaller med mystik.
init-turn-ended = { $name } har agerat.
init-turn-ended-by = { $by } avslutar turen för { $name }.
init-went-back = ⏮️ Tillbaka till { $name }.
init-struck = { $name } tar { $amount } i skada, men har inga kroppspoäng i turordningen.
init-healed = { $name } läker { $amount }, men har inga kroppspoäng i turordningen.
init-afflicted = { $name } får ett tillstånd: { $condition }
init-recovered = { $name } blir av med: { $condition }
init-revealed = { $name } dyker upp, med { $reaction }
init-renumbered = { $old } heter nu { $name }, så att inget nummer avslöjar en dold stridande.
init-reordered = { $name } går nu före { $other }.
init-removed = { $name } lämnar striden.
eon-upper-hand = **{ $count } Övertag**

## Nej från Alea

init-runner-only = Det kan bara SL göra. I en kanal utan SL kan den som startade striden göra det.
init-starter-only = Det kan bara SL eller den som startade striden göra.
init-others-still-in = Bara SL kan avsluta en strid där andras stridande är med. Du kan göra det när de har gått ur med `/init leave`.
init-not-yours = Du styr inte **{ $name }**. Be spelaren eller SL.
init-not-your-turn = **{ $name }** står på tur. Bara spelaren eller SL kan avsluta turen.
init-nobody-can-act = Ingen kan agera. Gå med, använd `/init add` eller läk någon med `/init hp`.
init-nobody-up = Ingen står på tur, så det finns inget att hoppa över. `/init next` börjar en runda.
init-no-way-back = Det finns ingen tidigare tur att gå tillbaka till. Alea minns de två senaste rundorna.
init-unknown = Ingen i striden heter **{ $name }**. Välj ett av förslagen.
init-not-in = Du är inte med i striden. Använd `/init join`.
init-already-in = **{ $name }** är redan med i striden. Lägg till fler med `/init add`.
init-which = Du har flera stridande. Ange vilken med `name`.
init-one-fighter = Det är en grupp. Ange en av dem, till exempel **{ $name }**.
init-one-roll = Det är flera slag. Ange ett.
init-too-many-rolls = Varje stridande slår allt det där, och ett kommando gör högst { $limit } slag. Ange färre slag eller färre stridande.
init-rolls-too-long = Utskrivna för varje stridande och varje slag blir tärningarna för långa: gränsen är { $limit } tecken. Korta dem eller ange färre stridande.
init-too-many = En strid kan ha högst { $limit } stridande. Gör plats med `/init remove`.
init-no-phases = Det här är en klassisk strid, utan faser. Vill du ha faser, avsluta den och använd `/init start` med `mode: phased`.
init-same-phase = **{ $name }** är redan i den fasen.
init-defeated = **{ $name }** är ur striden och kan inte anfalla. Läk först med `/init hp`.
init-not-hidden = **{ $name }** syns redan, så det finns inget att avslöja.
init-no-tie-above = Ingen ovanför **{ $name }** har samma fas och resultat. Bara de som står lika kan byta plats.
init-no-tie-below = Ingen nedanför **{ $name }** har samma fas och resultat. Bara de som står lika kan byta plats.
init-applied-already = Det slaget har redan tillämpats på dem. `/undo` ångrar det.
init-nothing-to-apply = Det blir 0, så det finns inget att tillämpa.
init-amount = Ange ett värde: `-5` skadar, `+3` läker och `12` anger kroppspoängen.
init-amount-unclear = Värdet är tvetydigt: det första tecknet kan gälla allt eller bara den första delen. Ange ett tal eller använd parenteser: `-(6+4)` ger 10 i skada och `-(6-4)` ger 2.
init-amount-word = Alea vet inte vad { $word } gör med värdet. Ange tal och tärningar, till exempel `-7/2` för hälften. `+5 temp` ger tillfälliga kroppspoäng.
init-harm-or-heal = Ange vad värdet gör: `-2T6` skadar, `+2T6` läker och `=2T6` anger kroppspoängen.
init-no-hit-points = **{ $name }** har inga kroppspoäng än. Ange dem först med `/init hp`, till exempel `12`.
init-hit-points-range = Kroppspoäng går från 0 upp till fullt värde, som är högst { $limit }.
init-condition-length = Ett tillstånd behöver ett namn på högst { $limit } tecken.
init-too-many-conditions = **{ $name }** har { $limit } tillstånd, och fler går inte. Häv ett med `rounds: 0`.
init-unknown-condition = Det finns inget tillstånd som heter **{ $name }** att häva.
eon-no-sheet = **{ $name }** är inte tärningar, och du har inget rollformulär för Eon att hämta det från. Skriv ett värde som `3T6+2`, eller använd `/sheet create` med `system: eon`.
eon-not-a-value = { $value } är inget Eon-värde. Det behöver T6, som i `3T6+2`.

## Attacks

table-option-damage = När spelarnas skada räknas
    .at-once = direkt
    .gm = efter spelledarens tryck
cmd-attack = Anfall i striden: slå, avgör och dela ut skadan
    .with = Ett av formulärets anfall
    .target = En kämpe, en grupp eller flera med komman
    .options = Till exempel adv, +2 eller +1d4; i Eon tungt, snabbt eller grupp
    .name = Anfallaren; annars din kämpe
    .to_hit = I stället för formulärets, till exempel +4
    .damage = I stället för formulärets, eller utöver den som i +2T6
    .cost = Räknaren att förbruka den här gången, till exempel slots4
    .kind = I stället för bladets: närstrid, avstånd eller mystik
    .kind-melee = Närstrid
    .kind-ranged = Avstånd
    .kind-mystic = Mystik
cmd-init-set = Ändra en kämpes resultat eller rustningsklass
    .name = Kämpen eller gruppen
    .roll = Det nya resultatet: ett tal, tärningar eller ett kort
cmd-init-delay = Låt nästa kämpe gå före
cmd-eon-engage = Gå in i en delstrid som anfallare
    .target = Motståndaren
cmd-eon-swap = Byt anfallare och försvarare i en delstrid
cmd-eon-disengage = Lämna en delstrid
init-delay = Avvakta
init-death-save = Dödsslag
init-delayed = { $name } väntar till efter { $other }.
init-result-set = { $name } har nu { $reaction }
init-fate =
    .dying = döende
    .stable = stabil
    .dead = död
init-fate-changed =
    .dying = { $name } är döende.
    .stable = { $name } är stabil.
    .dead = { $name } är död.
    .up = { $name } är tillbaka i striden.
init-ask =
    .approval = ⏸️ Spelledaren avgör: { $what } { $user }
    .save = **{ $name }** behöver ett räddningsslag på { $dc } för att behålla: { $condition }, { $user }
    .defence = **{ $name }** försvarar sig mot { $total }, { $user }
init-answer =
    .save = Räddningsslag: { $name }
    .damage = Skada: { $name } → { $target }
init-decline =
    .approval = Ingen skada
    .save = Låt det upphöra
    .damage = Hoppa över
init-declined =
    .approval = Skadan räknas inte.
    .damage = { $name } slår ingen skada.
attack-pick =
    .one = Anfalla vem?
    .several = Välj alla mål…
    .weapon = Ett annat anfall…
attack-made = ⚔️ Klart.
eon-sub-fights = Delstrider
eon-option =
    .tungt = Tungt
    .snabbt = Snabbt
    .grupp = Grupp
    .defensivt = Defensivt
    .kontring = Kontring
eon-defence = Försvar: { $name }…
    .other = Skriv ett värde…
    .none = Inget försvar
eon-defence-value = Ett värde eller fält, och eventuellt val
    .title = Försvara
    .hint = 3T6+1 kontring
eon-hit = ✅ { $name } träffar
eon-defended = ❌ { $name } missar
eon-pain = Smärta: −{ $count }T6
eon-disengaged = { $name } lämnar delstriden.
attack-unknown = Anfallaren har inget anfall som heter **{ $name }**. Spara ett med `/sheet attack` på formuläret hen gick med med, eller ange `to_hit` och `damage`.
attack-none = **{ $name }** har inga anfall. Spara ett med `/sheet attack`.
attack-options-unused = Anfallet har inget träffslag, så { $text } skulle inte göra något.
attack-no-defence = **{ $name }** har ingen rustningsklass, och när någon är dold kan Alea inte fråga öppet. Ange en med `/init set`.
attack-target-down = **{ $name }** är redan besegrad.
attack-too-many-targets = Ett anfall kan ha högst { $limit } mål.
init-answered = Det är redan besvarat.
init-not-dying = Den som står på tur är inte döende.
init-saved-already = **{ $name }** har slagit rundans dödsslag. Tryck på **Nästa**.
init-set-what = Ange vad som ska ändras: `roll`, `ac` eller båda.
init-nobody-to-delay = Ingen står på tur, så ingen kan avvakta.
init-last-already = Ingen är kvar som kan gå före **{ $name }** i den här rundan och fasen.
init-unknown-card = Spelet delar ut kort för initiativ, och inget heter **{ $name }**. Lämna `roll` tomt för att dra ett.
init-until-hidden = **{ $name }** är dold, och ett tillstånd som upphör på hens tur skulle avslöja det.
eon-no-value = I Eon behöver **{ $name }** ett värde som `to_hit`, till exempel `4T6+1` eller ett fält.
eon-group-attack = Ett anfall har ett mål, eller med valet `grupp` upp till { $limit }.
eon-options = Alea kan inte läsa { $text }. Ange högst ett av { $names }, och en ändring som `+1T6`.
eon-oneself = En kämpe kan inte vara i delstrid mot sig själv.
eon-surrounded = **{ $name }** möter redan { $limit }, vilket är det högsta i en delstrid.
eon-not-engaged = **{ $name }** är inte i någon delstrid.
eon-hidden = **{ $name }** är dold, och en slagväxling sker öppet. Använd `/init reveal` först.

## Saved encounters

cmd-init-save = Spara stridens motståndare som ett möte som bara du ser
    .name = Vad det ska heta
cmd-init-load = Ta in ett sparat möte, och starta en strid om det behövs
    .name = Mötet
cmd-init-encounters = Lista dina sparade möten
    .delete = Ett som ska tas bort
encounter-saved = Sparade **{ $name }**: { $fighters }. `/init load` tar in dem med nya slag.
encounter-replaced = Det ersätter det med samma namn, som `/undo` tar tillbaka.
encounter-loaded = Laddade **{ $name }**.
encounter-no-sheets = Dessa kommer utan sina rollformulär, som är borttagna, bortgivna eller på en annan server: { $names }
encounter-deleted = Mötet **{ $name }** är borttaget.
encounter-list = Dina möten
encounter-none = Du har inga. Bygg ett med `/init start` och `/init add` i valfri kanal, och spara det med `/init save`.
encounter-unknown = Du har inget möte som heter **{ $name }**.
encounter-empty = Striden har inga motståndare att spara. Lägg till dem med `/init add`.
encounter-too-many-groups = Ett möte rymmer högst { $limit } olika slags stridande.
