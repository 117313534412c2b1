help-athletics =
    Husregler för D&D 5e, där slaget för Atletik, Styrka och storlek avgör skadan av ett kast eller en nedtagning.

    `/athletics damage strength: 18` slår både färdighetsslaget och skadan. Vet du redan resultatet, lägg till `check: 24`.
    Från 16 kan SL lägga till tärningar, skada, ett tillstånd eller ett område med knapparna under slaget. I strid för **Tillämpa** över skadan till turordningen.

    `/sheet create` med `system: athletics` sparar Styrka, Storlek, Atletik och Obeväpnad, så att kommandot inte behöver något mer. Ett formulär för D&D 5e går också bra.
    `/athletics table` visar skada och chans för varje nivå.
    `/athletics object` är ett vanligt slag mot en svårighet.
    .title = Atletiska manövrer
system-athletics = Atletiska manövrer (D&D)
table-option-modifier-from = Atletiska manövrer lägger till styrkemodifikationen
    .from-21 = från resultatet 21, som tabellen säger
    .from-16 = från resultatet 16, som i ett av exemplen

## Kommandon

cmd-athletics = Atletiska manövrer för D&D
    .check = Ett känt resultat, tärningar eller en bonus som +7; annars 1T20 + rollformulärets Atletik
    .strength = Värdet i Styrka; annars rollformulärets
    .size = Storleken; annars rollformulärets, eller medelstor
    .size-tiny = { athletics-size.tiny }
    .size-small = { athletics-size.small }
    .size-medium = { athletics-size.medium }
    .size-large = { athletics-size.large }
    .size-huge = { athletics-size.huge }
    .size-gargantuan = { athletics-size.gargantuan }
    .size-colossal = { athletics-size.colossal }
    .advantage = Fördel eller nackdel på slaget
    .advantage-advantage = { athletics-edge.advantage }
    .advantage-disadvantage = { athletics-edge.disadvantage }
cmd-athletics-damage = Slå en manövers färdighetsslag och skada
    .extra_dice = Fler styrketärningar (SL)
    .extra_damage = Fast extra skada (SL)
    .target = Vem som träffas. För ett område en lista med räddningsslag: Orch: 14, Alv: +3
    .opening = Varför målet är sårbart
    .opening-prone = { athletics-opening.prone }
    .opening-restrained = { athletics-opening.restrained }
    .opening-grappled = { athletics-opening.grappled }
    .opening-stunned = { athletics-opening.stunned }
    .opening-incapacitated = { athletics-opening.incapacitated }
    .opening-smaller = { athletics-opening.smaller }
    .opening-weaker = { athletics-opening.weaker }
    .opening-gm = { athletics-opening.gm }
    .opening-none = { athletics-opening.none }
    .target_size = Målets storlek; ett mindre mål är sårbart
    .target_size-tiny = { athletics-size.tiny }
    .target_size-small = { athletics-size.small }
    .target_size-medium = { athletics-size.medium }
    .target_size-large = { athletics-size.large }
    .target_size-huge = { athletics-size.huge }
    .target_size-gargantuan = { athletics-size.gargantuan }
    .target_size-colossal = { athletics-size.colossal }
    .condition = Ett tillstånd som den orsakar (SL)
    .rounds = Hur många rundor tillståndet varar
    .area = Den träffar flera mål (SL)
    .area-save = Alla tar skadan, halv vid lyckat räddningsslag
    .area-splash = Det första målet tar allt, de andra hälften
    .save = Områdets räddningsslag, till exempel Smidighet
    .difficulty = Svårigheten för det räddningsslaget
    .steps = Flera slag: ett antal, eller namn som greppa, lyfta, kasta
    .step_difficulty = Vad varje steg måste nå; annars 10
    .whole_action = Den tar en hel handling
    .unarmed = Din egen obeväpnade skada, för ett resultat på 10 till 15
cmd-athletics-table = Vad en varelse gör i skada på varje nivå, och dess chanser
    .athletics = Dess bonus i Atletik; annars rollformulärets, eller styrkemodifikationen
cmd-athletics-object = Lyft, knäck eller knuffa ett föremål: ett vanligt slag
    .difficulty = Svårigheten som SL sätter

## Termer

athletics-field =
    .strength = Styrka
    .size = Storlek
    .athletics = Atletik
    .unarmed = Obeväpnad
athletics-size =
    .tiny = pytteliten
    .small = liten
    .medium = medelstor
    .large = stor
    .huge = enorm
    .gargantuan = gigantisk
    .colossal = kolossal
athletics-edge =
    .advantage = fördel
    .disadvantage = nackdel
athletics-opening =
    .prone = liggande
    .restrained = fjättrat
    .grappled = fasthållet
    .stunned = omtöcknat
    .incapacitated = oskadliggjort
    .smaller = minst en storlek mindre
    .weaker = en mycket sämre brottare
    .gm = SL tillåter det
    .none = inte sårbart
athletics-tier =
    .from-0 = Vekling. Räcker bara för att slinka ur ett lika svagt grepp
    .from-10 = Medelmåtta. En enkel smäll: en styrketärning eller obeväpnad skada
    .from-16 = Ganska stark. Ett enkelt kast: tärningar efter storlek, och SL kan lägga till mer
    .from-21 = Mycket stark. Som en rekordhållare eller ett stort djur: modifikationen räknas
    .from-26 = Nästan ett muskelberg. Kan lyfta även en större varelse
    .from-31 = Ett riktigt muskelberg. Golv och material ger vika
    .from-36 = En bisonoxe! Bärförmågan är ingen gräns
    .from-50 = En superbison! Allt som SL tycker är rimligt

## En manöver

athletics-title = Atletisk manöver
athletics-whole-action = Som hel handling
athletics-tried = Det där var en kraftkarl på prov. För din egen rollperson använder du `/athletics damage` med dess `strength`, eller gör ett rollformulär med `/sheet create` och `system: athletics` eller `dnd5e`.
athletics-check = Atletik
athletics-step = Steg { $number }
athletics-step-failed = Det steget misslyckas, och manövern avbryts.
athletics-damage = { $damage } i skada
athletics-unarmed = Obeväpnad
athletics-part =
    .dice = + { $faces } från SL
    .modifier = { $amount } för Styrka
    .flat = { $amount } från SL
    .extra-dice = + { $faces } extra
    .extra-flat = { $amount } extra
athletics-creature =
    Styrka { $strength } ger T{ $die } och { $modifier }; storleken { $size } ger { $count ->
        [one] { $count } tärning
       *[other] { $count } tärningar
    }.
athletics-creature-weak = Styrka { $strength }, storlek { $size }: under Styrka 10 blir det inga skadetärningar.
athletics-sheet-empty = Fyll i Styrka, Storlek och Atletik, och Obeväpnad om rollpersonen har sådan skada.
athletics-sheet-unread = Reglerna kan inte använda värdet i **{ $name }**, så fältet räknas inte.
athletics-condition = Tillstånd: **{ $condition }**
athletics-rounds =
    { $rounds ->
        [one] { $rounds } runda
       *[other] { $rounds } rundor
    }
athletics-splash = Huvudmålet tar allt, och de andra { $half } var.
athletics-saves = { $save } mot { $difficulty }: den som lyckas tar { $half }.
athletics-save = Räddningsslag
athletics-save-of = Räddningsslag för { $ability }
athletics-target = • { $name }: **{ $damage }**
athletics-target-waiting = • { $name }: ⏳ väntar på räddningsslag
athletics-save-made = lyckas med { $roll }
athletics-save-failed = misslyckas med { $roll }
athletics-open = Målet är sårbart: { $opening }.
athletics-open-by-player = Målet är sårbart, enligt spelaren.
athletics-no-opening = ⚠️ Målet är inte sårbart, som ett liggande vore. Ange en blotta, annars måste SL tillåta skadan.
athletics-left-out = SL:s tillägg kräver ett lyckat slag på minst { $lowest }, så de räknas inte.
athletics-attacks = Tar { $count } anfall.
athletics-action = Tar en hel handling.
athletics-counts-as-attack = Kan undvikas som ett anfall; bonus på anfall och skada bara om SL säger det.
athletics-amended = Kompletterat efter slaget.
athletics-bonus = Ge bonus
athletics-area =
    .save = Träffa ett område
    .splash = Träffa fler
athletics-remove-area = Ta bort området
athletics-give-opening = Blotta
athletics-allow = Tillåt
athletics-form =
    .extra_dice = Extra styrketärningar, totalt
    .extra_damage = Fast extra skada, totalt
    .condition = Tillstånd
    .rounds = Antal rundor det varar
    .targets-save = Mål, med räddningsslag eller bonus
    .targets-splash = Mål, med huvudmålet först
    .hint-save = Orch: 14, Alv: +3
    .hint-splash = Magiker, Häxmästare
    .difficulty = Räddningsslagets svårighet
    .save = Vilket räddningsslag
athletics-table = Skada per nivå
athletics-table-footer = Chansen att nå varje nivå med { $check }

## Nej från Alea

athletics-needs-strength = Alea behöver ett värde i Styrka. Ange `strength`, eller fyll i det på ett rollformulär från `/sheet create` med `system: athletics` eller `dnd5e`.
athletics-needs-check = Ange `check`, till exempel `+7`, eller fyll i Atletik på ett rollformulär från `/sheet create` med `system: athletics` eller `dnd5e`.
athletics-unknown-size = **{ $name }** är ingen storlek. De är pytteliten, liten, medelstor, stor, enorm, gigantisk och kolossal.
athletics-known-result = Ett känt resultat kan inte ha fördel eller nackdel. Ta bort det ena.
athletics-one-roll = Ett färdighetsslag, ett räddningsslag eller obeväpnad skada är ett enda slag. Ta bort `;` och upprepningar.
athletics-steps = En manöver har 1 till { $limit } steg. Ange antalet, eller korta namn med kommatecken.
athletics-a-result-a-step = Ange ett känt resultat för varje steg, med kommatecken. Antalet steg är { $steps }.
athletics-too-low = SL:s tillägg kräver ett lyckat slag på minst { $lowest }.
athletics-condition-length = Ett tillstånd får ha högst { $limit } tecken.
athletics-rounds-alone = `rounds` är hur länge ett tillstånd varar. Ange tillståndet också.
athletics-target-name = Ett måls namn får ha högst { $limit } tecken.
athletics-target-twice = **{ $name }** står två gånger i listan. Nämn varje mål en gång, eller numrera dem: `Orch 1, Orch 2`.
athletics-save-name = Namnge räddningsslaget, till exempel Smidighet, med högst { $limit } bokstäver. Talet hör hemma i `difficulty`, och varje resultat efter sitt mål: `Orch: 14`.
athletics-save-field = Ett måls räddningsslag kan inte använda ditt rollformulär. Ange resultatet eller bonusen: `Orch: 14` eller `Orch: +3`.
athletics-too-many-targets = Ett område kan ha högst { $limit } mål.
athletics-needs-area = Flera mål kräver ett område. Välj ett med `area`.
athletics-no-area = Den här manövern har inget område längre, så det finns inget att ta bort.
athletics-too-many-dice = Ett slag, ett räddningsslag eller obeväpnad skada får ha högst { $limit } tärningar.
athletics-target-hidden = **{ $name }** är dold, och spelarna skulle se namnet här. Använd `/init reveal` först, eller utelämna namnet och ge skadan med `/init hp`.
athletics-no-saves = Bara ett område med räddningsslag har sådana. Ta bort dem, eller välj det området.
athletics-needs-difficulty = Ett område med räddningsslag behöver `difficulty`.
