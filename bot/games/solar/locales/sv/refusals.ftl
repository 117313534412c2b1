### Each refusal names the rule that forbids the move.

## Sheets

solar-no-sheet = Du har ingen rollperson för Solar Fantasy här. Skapa en med `/solar create`, eller bipersoner med `/solar npcs`. `/solar check 2` går bra utan.
solar-not-an-option = Det är inte ett av alternativen. Använd kommandot igen.
solar-nothing-to-choose = Rollpersonen har ingen färdighet som passar. Virvelvind kräver Strid eller Trolldom. Välj något annat.
solar-bad-term = Ett namn får här ha högst { $limit } tecken, och inga parenteser, kommatecken, kolon, semikolon, # eller |.
solar-bad-item = **{ $item }** kan inte stå där. Skriv ett namn, med eventuella detaljer inom parentes efter.
solar-invalid-skills = färdigheterna måste omfatta Uthållighet, Reaktion och Vilja, och ingen får stå två gånger
solar-invalid-pools = `vigor`, `instinct` och `reason` måste finnas, och ingen får överstiga sin storlek
solar-bad-import = **{ $item }** kan inte stå på ett rollformulär som i den här filen: det är dubblerat, felstavat eller har ett omöjligt värde. Rätta filen, eller ta bort det.
solar-bad-harm = **{ $item }** är ingen skaderuta. Skriv dess nummer och reserv, som i `1 Livskraft; 4 Förnuft`.
solar-bad-effect = **{ $item }** är ingen effekt. Skriv dess värde och reserv inom parentes, som i `Kärleksdryck (2, Förnuft)`.
solar-bad-binding = I **{ $item }** är gåvan inte bunden som den ska. Exempel: `Mäktigt hugg (Strid)`, `Synergi (Segling, Trolldom)`, `Specialitet (långbåge, Strid)`, `Överraskning (Förnuft)`, `Mångsidighet (Förförelse, Förnuft)`, `Talang (gloria, Förnuft, 1)`.
solar-support-is-rolled = Stöd kommer från en hjälpares `/solar support`. Med `/sheet unset` tackar du nej.
solar-unknown-pool = Ingen reserv heter **{ $name }**. De är Livskraft, Instinkt och Förnuft.
solar-too-many = Det skulle gå över gränsen på { $limit }.
solar-npc-skill = **{ $name }** finns inte i listan över färdigheter. Ange reserven för en egen, som i `Alkemi 2 Förnuft`.
solar-npc-triple = **{ $typed }** ska vara tre tal, till exempel `3/2/1`.
solar-unknown-group = Du har ingen grupp som heter **{ $name }**.

## Checks

solar-skill-not-listed = **{ $name }** står inte på rollformuläret, och bara det som står där kan användas. Med `/solar advance` lär du dig nytt.
solar-pool-short = Det kostar { $cost } { $pool }, och reserven har { $left }. Inget gick åt. `/solar refresh` fyller på den i en lugn scen.
solar-wrong-pool = { $skill } kan bara ta ur { $pool } med gåvan Mångsidighet.
solar-exhausted = Med dödlig skada kostar varje slag en poäng { $pool }, och reserven är tom. Fyll på den, eller läk först.
solar-bare-rank = Ett rent värde har inga reserver, effekter eller gåvor. Använd `bonus`, eller ange en färdighet på ett rollformulär.
solar-single-source = Vid det här bordet får ett slag bonustärningar från en enda källa. Välj en.
solar-helper-or-effect = Ett slag får en hjälpare eller en effekt, och en hjälpares tärningar väntar. Utelämna effekten, eller använd `/sheet unset Stöd`.
solar-helped-already = **{ $name }** har redan en hjälpare, och ett slag får bara en. Flera hjälpare bildar en kedja, där var och en stöder nästa.
solar-one-helper = **{ $name }** har redan en hjälpare, och ett slag får bara en. Fler hjälpare bildar en kedja: de stöder **{ $helper }** först.
solar-unknown-effect = Det finns ingen effekt som heter **{ $name }** på det rollformuläret.
solar-effect-short =
    { $dice ->
        [one] **{ $name }** har bara en tärning att ge.
       *[other] **{ $name }** har bara { $dice } tärningar att ge.
    }
solar-which-effect = Ange med `effect` varifrån tärningarna kommer.
solar-synergy-too-dear = Med dödlig skada kostar även Synergins andra slag en poäng, och det finns ingen kvar.
solar-unknown-obstacle = **{ $name }** är inte en entydig effekt som du kan se. Ange hindrets värde som ett tal.
solar-already-recorded = Det här slaget har redan sparats som effekt.
solar-effect-lapsed = Den effekten är redan behållen, eller har gått förlorad.
solar-hand-to-self = Ange en annan rollperson att ge den till.
solar-support-is-declared = I en utökad konflikt är det en handling att stödja. Gå med i den och ange handlingen med `/conflict declare`.
solar-takes-an-action = **{ $name }** är i en utökad konflikt och har en handling per runda. En SL som tillåter det här i dess ställe kan göra det åt dig, med `sheet`.
solar-target-is-the-gms = Om det är en av SL:s rollpersoner kan SL göra det åt dig, med `sheet`.
solar-after-the-conflict = **{ $name }** är i en utökad konflikt. Vila och naturlig läkning kommer efteråt.
solar-box-empty = Det finns ingen skada i ruta { $box }.
solar-unharmed = Det finns ingen skada att läka.
solar-prepared-openly = Den här påfyllningen slår för Framförhållning, vilket inte går i hemlighet. Ställ panelen på **{ $open }** först.

## Gifts and spells

solar-gift-lacking = Rollpersonen har inte gåvan { $gift }. Med `/solar advance` lär du dig den.
solar-gift-elsewhere = { $gift } fungerar bara med färdigheten som gåvan lärdes in för.
solar-unknown-gift = Rollpersonen har ingen gåva som heter **{ $name }**.
solar-which-talent = Rollpersonen har flera talanger. Ange en efter vad den gör.
solar-unknown-spell = Ingen besvärjelse heter **{ $name }**.
solar-gift-works =
    .spell = Det är en besvärjelse. Använd `/solar cast`.
    .mighty-blow = Mäktigt hugg erbjuds efter en träff i en utökad konflikt.
    .quality-work = Mästerverk är en knapp under ett slag för dess färdighet, och ett tillval för Alkemi.
    .specialty = Använd `/solar check` med `specialty`.
    .synergy = Använd `/solar check` med `synergy`.
    .surprise = Överraskning ingår i en deklaration i en konflikt.
    .tenacity = Envishet erbjuds vid oavgjort i en konflikt.
    .versatility = Använd `/solar check` med `pool`. Den andra reserven betalar också av sig själv när den första inte räcker.
    .preparation = Framförhållning slås av `/solar refresh`.
    .caution = Försiktighet är en handling i en utökad konflikt.
    .whirlwind = Virvelvind ingår i en deklaration i en konflikt.
solar-wrong-way = { $spell } kan inte kastas på det sättet. Utelämna `way`.
solar-no-count = På det här sättet har { $spell } en fast kostnad. Utelämna `count`.
solar-no-target = { $spell } ändrar inget annat rollformulär. Utelämna `target`, och beskriv verkan i `about`.
solar-no-roll-now = Inget slås nu, så det finns inga tärningar att lägga till.
solar-quality-is-for-potions = `quality` gäller drycker. Andra slag har en knapp för Mästerverk.
solar-name-the-potion = Ge drycken ett namn i `about`.
solar-never-blind = Resultatet av { $gift } syns på ett rollformulär, så det kan inte slås blint. Använd `visibility: gm`.
solar-nothing-pending = Ingen sådan besvärjelse väntar på sitt slag.
solar-not-transformed = Rollpersonen har redan sin egen skepnad.
solar-healed-already = En helare får ett försök per patient och spelkväll. SL börjar nästa med `/solar evening`.
solar-contacts-split = Kontakter kostar 3 poäng ur reserver som passar bekantskapen. Ange `points` som Livskraft/Instinkt/Förnuft, till exempel `2/0/1`.
solar-whose-effects = Ange med `target` vems effekter du vill förinta.
solar-nothing-to-destroy = Målet har inga effekter att förinta.

## XP

solar-summoned-too-few-xp = Det kostar { $cost } EP, och av din andel återstår bara { $xp }. Spelaren och SL fördelar hälften var av ett frammanat väsens förbättringar, och det får inga fler.
solar-too-few-xp = Det kostar { $cost } EP, och du har bara { $xp }. Med `/solar xp` tjänar du fler.
solar-rank-highest = { $skill } kan inte höjas mer.
solar-skill-known = **{ $skill }** står redan på rollformuläret.
solar-gift-known = Rollpersonen har redan gåvan { $gift } i den formen.
solar-unknown-advance = **{ $name }** är varken färdighet, reserv, gåva eller väg. För något eget använder du `/solar advance` utan att ange något.
solar-unfitting-detail = **{ $detail }** passar inte i den parentesen. Utelämna den, så frågar jag efter det som behövs.
solar-path-barred = En övergiven väg är stängd för gott. SL kan öppna ”{ $path }” igen med `/solar unbar`.
solar-path-taken = Rollpersonen följer redan vägen ”{ $path }”.
solar-summoned-no-paths = En åkallad varelse har inga vägar.
solar-no-such-award = Vägen ”{ $path }” ger något av de här beloppen: { $amounts }.
solar-no-path = Rollpersonen har ingen sådan väg. Med `/solar advance` väljer du en ny.
solar-which-path = Rollpersonen har flera vägar. Ange vilken med `path`.
solar-unknown-path = **{ $name }** är inte en av de vägarna.

## Conflicts

solar-gm-locks = Bara SL kan slå innan de andra har deklarerat. Tärningarna slås när alla är redo, och `/conflict nudge` påminner dem.
solar-gm-ends = Bara SL kan avsluta en konflikt åt de andra; saknar kanalen SL blir du det med `/gm claim`. Du kan föreslå ett slut med `/conflict agree` eller ge upp med `/conflict concede`.
solar-not-yours = **{ $name }** är inte din. Rollpersonens spelare eller SL kan göra det.
solar-not-your-side = Bara sidans egna spelare eller SL kan ange dess mål.
solar-not-joined = Du har ingen med i den här konflikten. Gå med på en sida först.
solar-joined-already = **{ $name }** är redan med i den här konflikten.
solar-not-in-conflict = Ingen i konflikten heter **{ $name }**.
solar-namesakes = Flera här heter **{ $name }**. Använd knappen **Deklarera**.
solar-which-party = Du har flera rollpersoner här. Ange vilken med `name`; en grupps namn betyder hela gruppen.
solar-goal-length = Ett mål ska ha 1 till { $limit } tecken.
solar-not-declaring = Tärningarna är slagna, så det här får vänta. `/conflict show` visar på vad.
solar-needs-both-sides = En konflikt behöver någon på varje sida. Använd `/conflict join`.
solar-ready-already = Det är redan deklarerat. Med **Deklarera** ändrar du det.
solar-choose-skill = **{ $name }** behöver en färdighet, och en passiv duger bara till försvar.
solar-choose-opponent = **{ $name }** behöver en motståndare att anfalla. Välj en med **Deklarera**.
solar-choose-ally = **{ $name }** behöver en annan rollperson på sin sida att stödja.
solar-passive-in-simple = { $skill } är en passiv färdighet, och sådana kan inte användas i en enkel konflikt.
solar-passive-only-defends = { $skill } är en passiv färdighet och duger bara till försvar.
solar-defence-is-passive = Du försvarar dig med Uthållighet, Reaktion eller Vilja, inte med { $skill }.
solar-actions-are-extended = Handlingar hör till en utökad konflikt. I en enkel slår varje sida bara.
solar-lead-is-simple = Bara en enkel konflikt har ett avgörande slag. Deklarera stöd i stället.
solar-helper-attacked = Bara den som inte anfalls kan stödja, och { $attacker } anfaller { $name }. Välj en annan handling.
solar-circular-support = Stöd kan inte gå i cirkel. Någon måste använda tärningarna.
solar-spell-needs-sorcery = En besvärjelse kastas med Trolldom.
solar-spell-not-here = { $spell } kan inte användas så i en konflikt. Använd `/solar cast`.
solar-surprise-needs-attack = Överraskning kräver ett anfall mot en rollperson.
solar-whirlwind-needs-several = Virvelvind är till för att möta flera motståndare.
solar-whirlwind-needs-lead = Virvelvind är för den som slår sist. Använd `/conflict lead`.
solar-effect-only-attacks = En effekt kan bara anfalla en motståndare, med sitt värde.
solar-effect-acting = **{ $name }** handlar på egen hand och ger därför inga bonustärningar.
solar-no-question = Ingen får den frågan just nu.
solar-nothing-to-extend = Bara en enkel konflikt som är slagen kan utökas.
solar-losers-choice = Det avgör den förlorande sidan.
solar-agreed-already = Du har redan gått med på det.
solar-not-leaving = Begäran om att få gå gäller inte längre.
solar-opponents-consent = Det avgör de motståndare som inte har svarat än.

## Paying, healing and keeping a check

solar-pool-small = Det kostar { $cost } { $pool }, och även full rymmer reserven bara { $size }. Inget gick åt.
solar-heal-after-refresh = Ruta { $box } läks med { $pool }, och den reserven är tom. `/solar refresh` fyller på den i en lugn scen.
solar-heal-no-pool = Ruta { $box } läks med { $pool }, och den reserven har storlek 0. Höj den med `/solar advance` eller hitta en helare.
solar-keep-not-yours = Det är inte ditt slag. Bara den som spelar **{ $name }**, eller spelledaren, kan spara det som effekt.
solar-keep-too-late = Ett slag kan sparas som effekt i { $minutes } minuter, och det här är äldre. Inget gick åt.
