help-cards =
    - `/deck create` makes a deck: 52 cards, with jokers, tarot, or your own list.
    - `/deck draw` draws face up, or with `hand` for your eyes only.
    - `/deck hand` lets you play, show or discard a card.
    - `/clock create` draws a clock of 2 to 12 segments, with − and +.
    - `/init save` keeps a GM's fighters, and `/init load` brings them into any fight.

    With `secret`, only the GMs know of a deck or a clock.
    .title = Cards, clocks and encounters
cmd-deck = Decks of cards
    .name = Which deck, if the channel has several
    .card = A card in your hand
cmd-deck-create = Make a deck for this channel
    .kind = Which cards; by default 52 without jokers
    .kind-standard = 52 cards
    .kind-jokers = 52 cards and two jokers
    .kind-tarot = tarot, 78 cards
    .cards = Or up to 200 of your own: Sun; Moon; Skull
    .name = What to call it
    .secret = Only the GMs know of it
cmd-deck-draw = Draw cards
    .count = How many
    .hand = Into your hand, which only you see
cmd-deck-hand = Look at your hand
cmd-deck-play = Play a card face up
cmd-deck-reveal = Show a card to everyone, and keep it
cmd-deck-discard = Discard a card face down
cmd-deck-shuffle = Shuffle the discards back in
    .hands = Collect everyone's hands too
cmd-deck-show = Show what lies face up, and who holds how many cards
cmd-deck-delete = Delete a deck
    .name = The deck
deck-name = Cards
    .tarot = Tarot
deck-made = { $name } brings a new deck: **{ $deck }**.
deck-deleted = The deck **{ $deck }** is deleted.
deck-drawn = { $name } draws ({ $deck }):
deck-drawn-to-hand =
    { $name } draws { $count ->
        [one] a card
       *[other] { $count } cards
    } to their hand ({ $deck }).
deck-used =
    .play = { $name } plays ({ $deck }):
    .reveal = { $name } shows ({ $deck }):
    .discard = { $name } discards a card face down ({ $deck }).
deck-shuffled = { $name } shuffles the discards back in ({ $deck }).
deck-collected = { $name } collects all cards and shuffles ({ $deck }).
deck-counts = Deck: { $pile } · Discards: { $discards }
deck-holds = { $user } holds { $count }
deck-face-up = Face up, newest first:
deck-nothing-up = No card lies face up.
deck-hand-empty = You hold no cards.
deck-button =
    .draw = Draw
    .take = To my hand
    .hand = My hand
    .shuffle = Shuffle
deck-menu =
    .play = Play…
    .reveal = Show and keep…
    .discard = Discard face down…
deck-none = This channel has no deck. `/deck create` makes one.
deck-which = Say which deck with the option `name`: { $names }
deck-unknown = This channel has no deck called **{ $name }**.
deck-kind-or-cards = Give either `kind` or `cards`, not both.
deck-size = A deck has 2 to { $limit } cards, with semicolons or commas between them.
deck-too-few = Too few cards are left: { $count }. `/deck shuffle` puts the discards back.
deck-hand-full = A hand holds at most { $limit } cards.
deck-not-in-hand = You hold no card called **{ $name }**.
deck-card-gone = That card is no longer in your hand. `/deck hand` shows what is.
playing-card = { $rank } of { $suit }
    .spades = Spades
    .hearts = Hearts
    .diamonds = Diamonds
    .clubs = Clubs
    .ace = Ace
    .jack = Jack
    .queen = Queen
    .king = King
card-joker =
    .is-red = Red Joker
    .is-black = Black Joker
tarot-card = { $rank } of { $suit }
    .wands = Wands
    .cups = Cups
    .swords = Swords
    .pentacles = Pentacles
    .ace = Ace
    .page = Page
    .knight = Knight
    .queen = Queen
    .king = King
card-major =
    .is-0 = The Fool
    .is-1 = The Magician
    .is-2 = The High Priestess
    .is-3 = The Empress
    .is-4 = The Emperor
    .is-5 = The Hierophant
    .is-6 = The Lovers
    .is-7 = The Chariot
    .is-8 = Strength
    .is-9 = The Hermit
    .is-10 = Wheel of Fortune
    .is-11 = Justice
    .is-12 = The Hanged Man
    .is-13 = Death
    .is-14 = Temperance
    .is-15 = The Devil
    .is-16 = The Tower
    .is-17 = The Star
    .is-18 = The Moon
    .is-19 = The Sun
    .is-20 = Judgement
    .is-21 = The World
