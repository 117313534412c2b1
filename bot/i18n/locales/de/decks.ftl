help-cards =
    - `/deck create` legt ein Deck an: 52 Karten, mit Jokern, Tarot oder eine eigene Liste.
    - `/deck draw` zieht offen, oder mit `hand` nur für deine Augen.
    - Mit `/deck hand` spielst du eine Karte aus, zeigst sie oder wirfst sie ab.
    - `/clock create` zeichnet eine Uhr mit 2 bis 12 Segmenten, mit − und +.
    - `/init save` speichert die Figuren der SL, und `/init load` bringt sie in jeden Kampf.

    Mit `secret` weiß nur die Spielleitung von einem Deck oder einer Uhr.
    .title = Karten, Uhren und Begegnungen
cmd-deck = Kartendecks
    .name = Welches Deck, wenn der Kanal mehrere hat
    .card = Eine Karte auf deiner Hand
cmd-deck-create = Ein Deck für diesen Kanal anlegen
    .kind = Welche Karten; sonst 52 ohne Joker
    .kind-standard = 52 Karten
    .kind-jokers = 52 Karten und zwei Joker
    .kind-tarot = Tarot, 78 Karten
    .cards = Oder bis zu 200 eigene: Sonne; Mond; Schädel
    .name = Wie es heißen soll
    .secret = Nur die Spielleitung weiß davon
cmd-deck-draw = Karten ziehen
    .count = Wie viele
    .hand = Auf deine Hand, die nur du siehst
cmd-deck-hand = Deine Hand ansehen
cmd-deck-play = Eine Karte offen ausspielen
cmd-deck-reveal = Allen eine Karte zeigen und sie behalten
cmd-deck-discard = Eine Karte verdeckt abwerfen
cmd-deck-shuffle = Die Ablage wieder einmischen
    .hands = Auch alle Handkarten einsammeln
cmd-deck-show = Zeigen, was offen liegt und wer wie viele Karten hält
cmd-deck-delete = Ein Deck löschen
    .name = Das Deck
deck-name = Karten
    .tarot = Tarot
deck-made = { $name } bringt ein neues Deck: **{ $deck }**.
deck-deleted = Das Deck **{ $deck }** ist gelöscht.
deck-drawn = { $name } zieht ({ $deck }):
deck-drawn-to-hand =
    { $name } zieht { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } auf die Hand ({ $deck }).
deck-used =
    .play = { $name } spielt aus ({ $deck }):
    .reveal = { $name } zeigt ({ $deck }):
    .discard = { $name } wirft eine Karte verdeckt ab ({ $deck }).
deck-shuffled = { $name } mischt die Ablage wieder ein ({ $deck }).
deck-collected = { $name } sammelt alle Karten ein und mischt ({ $deck }).
deck-counts = Stapel: { $pile } · Ablage: { $discards }
deck-holds = { $user } hält { $count }
deck-face-up = Offen, die neueste zuerst:
deck-nothing-up = Keine Karte liegt offen.
deck-hand-empty = Du hast keine Karten auf der Hand.
deck-button =
    .draw = Ziehen
    .take = Auf die Hand
    .hand = Meine Hand
    .shuffle = Mischen
deck-menu =
    .play = Ausspielen…
    .reveal = Zeigen und behalten…
    .discard = Verdeckt abwerfen…
deck-none = Dieser Kanal hat kein Deck. `/deck create` legt eines an.
deck-which = Wähle das Deck mit der Option `name`: { $names }
deck-unknown = Dieser Kanal hat kein Deck namens **{ $name }**.
deck-kind-or-cards = Gib entweder `kind` oder `cards` an, nicht beides.
deck-size = Ein Deck hat 2 bis { $limit } Karten, getrennt durch Semikolons oder Kommas.
deck-too-few = Es sind zu wenige Karten übrig: { $count }. `/deck shuffle` mischt die Ablage wieder ein.
deck-hand-full = Eine Hand fasst höchstens { $limit } Karten.
deck-not-in-hand = Du hast keine Karte namens **{ $name }** auf der Hand.
deck-card-gone = Diese Karte ist nicht mehr auf deiner Hand. `/deck hand` zeigt, was du hast.
playing-card = { $suit }-{ $rank }
    .spades = Pik
    .hearts = Herz
    .diamonds = Karo
    .clubs = Kreuz
    .ace = Ass
    .jack = Bube
    .queen = Dame
    .king = König
card-joker =
    .is-red = Roter Joker
    .is-black = Schwarzer Joker
tarot-card = { $rank } der { $suit }
    .wands = Stäbe
    .cups = Kelche
    .swords = Schwerter
    .pentacles = Münzen
    .ace = Ass
    .page = Bube
    .knight = Ritter
    .queen = Königin
    .king = König
card-major =
    .is-0 = Der Narr
    .is-1 = Der Magier
    .is-2 = Die Hohepriesterin
    .is-3 = Die Herrscherin
    .is-4 = Der Herrscher
    .is-5 = Der Hierophant
    .is-6 = Die Liebenden
    .is-7 = Der Wagen
    .is-8 = Die Kraft
    .is-9 = Der Eremit
    .is-10 = Das Rad des Schicksals
    .is-11 = Die Gerechtigkeit
    .is-12 = Der Gehängte
    .is-13 = Der Tod
    .is-14 = Die Mäßigkeit
    .is-15 = Der Teufel
    .is-16 = Der Turm
    .is-17 = Der Stern
    .is-18 = Der Mond
    .is-19 = Die Sonne
    .is-20 = Das Gericht
    .is-21 = Die Welt
