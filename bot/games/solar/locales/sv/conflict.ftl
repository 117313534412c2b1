## The live message

solar-side =
    .sun = Solen
    .moon = Månen
solar-title-simple = Enkel konflikt
solar-title-extended = Utökad konflikt · Runda { $round }
solar-goal-to-prevent = att hindra det
solar-goal-open = inget mål än
solar-decides = slår sist
solar-acting-effect = effekt { $value }
solar-exit =
    .beaten = besegrad
    .exhausted = besegrad, utan poäng att betala med
    .gave-up = gav upp
    .left = gick
    .gone = borta
solar-status =
    .needs-sides = Väntar på deltagare på båda sidor
    .over = Konflikten är över
solar-join = Gå med i { $side }
solar-who-joins = Vem går med i { $side }? De som saknas i listan lägger du till med `/conflict join`.
solar-declare = Deklarera
solar-ready = Redo
solar-lock = Slå nu
solar-extend = Utöka
solar-accept = Godta
solar-agree = Enas om slut
solar-bid = Bjud en poäng
solar-pass = Passa
solar-let-leave = Låt { $name } gå
solar-refuse = Neka
solar-call =
    .simple = { $users }: **Deklarera** en färdighet, eller tryck på **Redo** för att slå för din bästa.
    .first = { $users }: **Deklarera** en handling, eller tryck på **Redo** för att anfalla.
    .declare = { $users }: **Deklarera**, eller tryck på **Redo** för att göra som förut.
    .aim = { $users }: **Deklarera** en handling, eller tryck på **Redo** och välj ett mål.
    .extend = { $users }: godta det, eller utöka konflikten?
    .bid = Oavgjort, och med Envishet vinner den som bjuder sista reservpoängen med 1. Bjuder **{ $name }**, { $users }?
    .blow = **{ $name }** träffar. Mäktigt hugg ger 1 mer i skada för varje poäng Livskraft. Hur många, { $users }?

## Declaring

solar-action =
    .attack = Anfall
    .parallel = Parallellt
    .defend = Försvara
    .support = Stöd
    .prepare = Förbered
solar-declares =
    .attack = anfaller { $targets }
    .parallel = anfaller { $targets } parallellt
    .defend = försvarar sig
    .support = stöder { $targets }
    .prepare = förbereder sig
    .caution = försöker med Försiktighet
solar-menu =
    .skill = En annan färdighet…
    .target = Vem…
    .extras = Tärningar, gåvor, utvägar…
solar-extra =
    .spend = En reservpoäng för en tärning
    .surprise = Överraskning ({ $pool })
    .pool = Betala med { $pool }
    .effect = Tärningar från { $effect }
    .unleash = Låt { $effect } handla på egen hand
    .withdraw = Kalla tillbaka effekten
    .bonus = Bonustärningar från SL: { $count }
    .penalty = Strafftärningar från SL: { $count }
    .again = Varje val lägger till en, upp till 3
    .lead = Slå sist, och avgör
    .leave = Lämna konflikten
    .give-up = Ge upp
solar-pick-target = Välj vem i menyn, och tryck sedan på **Redo**.
solar-panel-closed = ✅ Det var allt från dig just nu.

## What happens

solar-joined = **{ $name }** går med i { $side }.
solar-declared-by = (deklarerat av { $gm })
solar-reopened = **{ $name }** måste deklarera igen.
solar-locked = 🔒 { $name } låser rundan.
solar-surprised = **{ $by }** överraskar **{ $name }**, som bara kan försvara sig.
solar-round = **Runda { $round }**
solar-chain-failed = Kedjan brister vid **{ $name }**, så den sidans resultat är 0.
solar-bids = **{ $name }** bjuder en poäng { $pool }.
solar-passes = **{ $name }** passar.
solar-strikes = **{ $name }** lägger { $points } Livskraft på ett Mäktigt hugg.
solar-won = **{ $side } vinner**, { $score }.
solar-tied = **Oavgjort**, { $score }.
solar-harmed = 🩸 **{ $name }** tar { $amount } i skada ({ $pool }) av { $by }.
solar-box =
    .light = Ruta { $box }: en strafftärning nästa runda
    .heavy = Ruta { $box }: en strafftärning på varje slag inom { $pool }
    .mortal = Ruta { $box }: en strafftärning på varje slag, och varje slag kostar en poäng { $pool }
solar-shrank = Effekten **{ $name }** krymper till { $value }.
solar-gained =
    { $dice ->
        [one] **{ $name }** har en bonustärning till nästa runda.
       *[other] **{ $name }** har { $dice } bonustärningar till nästa runda.
    }
solar-went-out = ✖️ **{ $name }** är ute: { $how }.
solar-asks-to-leave = **{ $name }** vill lämna konflikten, och det måste motståndarna gå med på.
solar-lets-go = { $by } låter **{ $name }** gå.
solar-holds-on = { $by } låter inte **{ $name }** gå.
solar-agrees = 🤝 { $name } går med på att sluta här. Nu fattas:
solar-cautious = **{ $name }** hittar en utväg, och ingen når sitt mål.
solar-ended = 🏁 Konflikten slutar utan vinnare.
solar-ended-won = 🏁 **{ $side } vinner konflikten.**
solar-play-again = `/conflict start` börjar nästa.
solar-goal-reached = 🏆 Vinnarnas mål: { $goal }
solar-fate = Inom ramen för sitt mål avgör vinnarna ödet för: { $names }
solar-collapsed = All skada faller till de lägsta rutorna, där `/solar heal` läker den.

## A second group of one name

solar-group-exists = Du har redan en grupp **{ $name }** på { $old }. **Ersätt** tar bort den och skapar { $new } på nytt. Med **Lägg till** blir de { $total }, och även de gamla går med i konflikter, med sin skada.
solar-group-in-conflict = ⚠️ Med i kanalens konflikt just nu: { $count }. Den som ersätts är ute ur den.
solar-group-replace = Ersätt
solar-group-add = Lägg till

## A round in short

solar-short =
    .harmed = 🩸 **{ $name }**: { $amount } skada från { $by }
    .gained = 🎲 **{ $name }**: +{ $dice } nästa runda
solar-no-harm = Ingen tar skada.
solar-and-more = … och { $count } till
solar-whom =
    .attack = Vem anfaller **{ $name }**?
    .support = Vem stöder **{ $name }**?
