help-solar =
    `/solar check 2` slår tre Fudgetärningar med värdet 2, utan rollperson.
    `/solar create` skapar en, i två formulär. Sedan slår `/solar check` för dess färdigheter, och `spend` köper en bonustärning för en reservpoäng.
    `/solar support` hjälper till med någons nästa slag, och **Spara som effekt** sparar ett resultat till senare.
    `/solar cast` och `/solar gift` använder besvärjelser och gåvor.
    `/play` slår med ett tryck, och där fyller **Återhämta** på reserver och läker skada.
    Med `/solar xp` tjänar du EP på en väg, och med `/solar advance` använder du dem.

    ### Konflikter
    Med `/conflict start` anger du ditt mål. De andra väljer sida, och alla trycker på **Redo**.
    Förloraren får trycka på **Utöka**. Då trycker alla på **Deklarera** varje runda, tills en sida är ute eller alla enas med `/conflict agree`.

    ### För SL
    `/solar npcs` skapar en grupp, vars namn räcker för `/conflict join` och `/conflict declare`.
    `/solar evening` låter helare försöka igen.
    .title = Solar Fantasy
system-solar = Solar Fantasy
match-conflict = Konflikt i Solar Fantasy
    .none = Det pågår ingen konflikt i den här kanalen. Starta en med `/conflict start`.
    .running = Det pågår redan en konflikt i den här kanalen. `/conflict show` tar fram den, och `/conflict end` avslutar den.
table-option-failed-support = När en hjälpare misslyckas
    .fails = misslyckas hela försöket
    .penalty = får nästa slag en strafftärning
table-option-bonus-sources = Källor till bonustärningar
    .stack = en hjälpare eller en effekt, plus alla övriga
    .single = en enda källa, av vilket slag som helst
table-option-support = Stöd i en utökad konflikt verkar
    .now = i samma runda
    .next-round = i nästa runda

## /solar

cmd-solar = Solar Fantasy
    .skill = Färdigheten
    .bonus = Bonustärningar från SL
    .penalty = Strafftärningar från SL
    .spend = En bonustärning för en reservpoäng
    .effect = En effekt som ger bonustärningar
    .effect_dice = Hur många av dess tärningar; annars alla
    .specialty = Din Specialitet gäller
    .synergy = Slå även för din Synergis andra färdighet
    .pool = Reserven
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
    .spell = Besvärjelsen
    .path = Vägen
    .sheet = Rollpersonen; annars din
cmd-solar-create = Skapa en rollperson steg för steg, eller fortsätt med en
    .name = Rollpersonens namn
cmd-solar-check = Slå för en färdighet
    .skill = En färdighet på formuläret, eller ett värde 0–4
    .pool = Med Mångsidighet: reserven som betalar
    .against = Ett hinder: en effekt eller ett tal
cmd-solar-odds = Chanserna för ett slag; inget går åt
    .skill = { cmd-solar-check.skill }
cmd-solar-support = Hjälp till med någons nästa slag
    .target = Vem du hjälper; annars dig själv
    .pool = { cmd-solar-check.pool }
cmd-solar-cast = Kasta en besvärjelse
    .about = Vad den gör, eller dryckens eller demonens namn
    .target = Patienten, eller den som får drycken
    .way = För Alkemi, Dörrar och Förvandling
    .way-potion = Alkemi: en dryck
    .way-poison = Alkemi: ett gift
    .way-sight = Dörrar: till en plats inom synhåll
    .way-teleport = Dörrar: till en avlägsen, känd plats
    .way-end = Förvandling: byt tillbaka
    .count = Personer för Träd och Dörrar; förmågor för Förvandling
    .quality = Brygg som Mästerverk
    .pool = { cmd-solar-check.pool }
cmd-solar-resolve = Slå det väntande slaget för Ögon eller Förvandling
    .visibility = Vem som ser det; annars som vid kastet
cmd-solar-gift = Använd Kontakter, Förintelse, en talang eller en egen gåva
    .gift = Gåvan
    .about = Vem eller vad; för Förintelse, vilka effekter
    .target = För Förintelse: vems effekter
    .points = För Kontakter: Livskraft/Instinkt/Förnuft, som 2/0/1
    .skill = För Förintelse, om du har den för flera färdigheter
cmd-solar-hand = Ge en effekt till en annan rollperson
    .effect = Effekten
    .target = Vem som får den
cmd-solar-refresh = Fyll på en reserv i en lugn scen, eller öppna panelen för påfyllning och läkning
cmd-solar-harm = Markera skada utanför en konflikt
    .amount = Hur mycket
    .pool = Reserven för färdigheten som gav den
cmd-solar-heal = Läk en ruta med reservpoäng
    .box = Rutan; annars den lägsta
cmd-solar-evening = Börja en spelkväll, så att helare får försöka igen (SL)
cmd-solar-xp = Tjäna EP på en väg
    .amount = Antal EP; annars visas en meny
cmd-solar-abandon = Överge en väg för gott, för 10 EP
cmd-solar-unbar = Låt en rollperson välja en övergiven väg igen (SL)
    .sheet = Rollpersonen
cmd-solar-advance = Använd EP
    .what = Färdighet, reserv, gåva eller väg; annars visas en meny
cmd-solar-ledger = Se varifrån dina EP kom och vart de gick
cmd-solar-npcs = Skapa en grupp bipersoner
    .name = Vad de heter, till exempel Goblin
    .skills = Till exempel: Strid 1, Skogsvana 0
    .count = Hur många
    .pools = Livskraft/Instinkt/Förnuft; annars 2/2/2
    .passive = Uthållighet/Reaktion/Vilja; annars 0/0/0
    .gifts = Till exempel: Eld, Mäktigt hugg (Strid)
cmd-solar-dismiss = Radera en grupp bipersoner
    .name = Gruppen

## /conflict

cmd-conflict = Konflikter i Solar Fantasy
    .goal = Vad sidan vill
    .skill = Färdigheten; annars den senaste eller den bästa
    .sheet = Rollpersonen eller gruppen; annars din
    .name = Rollpersonen eller gruppen; annars din
    .side = Sidan
    .side-sun = Solen: sidan som började
    .side-moon = Månen: dess motståndare
cmd-conflict-start = Starta en konflikt
    .extended = Hoppa över den enkla konflikten, som vid ett gifts återblick
cmd-conflict-join = Gå med på en sida
cmd-conflict-goal = Ange eller ändra en sidas mål
cmd-conflict-declare = Deklarera med ett kommando, och bli redo
    .action = I en utökad konflikt: vad du gör
    .action-attack = Anfall; mot varandra om målet också anfaller dig
    .action-parallel = Anfall parallellt
    .action-defend = Försvara dig med en passiv färdighet
    .action-support = Stöd en bundsförvant
    .action-prepare = Samla bonustärningar till nästa runda
    .action-caution = Kom undan med Försiktighet
    .target = Vem; med Virvelvind en grupp, eller namn med kommatecken
    .spend = { cmd-solar.spend }
    .bonus = { cmd-solar.bonus }
    .penalty = { cmd-solar.penalty }
    .effect = { cmd-solar.effect }
    .effect_dice = { cmd-solar.effect_dice }
    .spell = Besvärjelsen som du kastar och betalar för
    .specialty = { cmd-solar.specialty }
    .synergy = { cmd-solar.synergy }
    .surprise = Använd Överraskning mot ditt mål
    .whirlwind = I en enkel konflikt: använd Virvelvind
    .pool = { cmd-solar-check.pool }
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
cmd-conflict-ready = Bli redo med det som föreslås
cmd-conflict-lead = Slå sist i din sidas kedja, och avgör
cmd-conflict-effect = Låt en effekt anfalla på egen hand, eller kalla tillbaka den
    .effect = Effekten
    .target = Vem den anfaller
cmd-conflict-lock = Slå nu, utan att vänta på de andra (SL)
cmd-conflict-extend = Utöka den enkla konflikt som du förlorade
cmd-conflict-agree = Godta resultatet, eller gå med på det slut ni har enats om
cmd-conflict-concede = Ge upp
cmd-conflict-leave = Be motståndarna att låta dig gå
cmd-conflict-show = Flytta konflikten längst ner i kanalen
cmd-conflict-nudge = Påminn dem som konflikten väntar på
cmd-conflict-end = Avsluta konflikten (SL)
