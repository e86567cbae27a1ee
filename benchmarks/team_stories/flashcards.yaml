app: flashcards
locale: en_US
predicates:
  Listing:
    description: The deck about to be published to the marketplace.
    variables:
      title: {type: text, description: 'The title of the deck, such as "World Capitals".'}
      subject: {type: enum, values: [Languages, Medicine, Law, History], description: The subject it is filed under.}
      level: {type: enum, values: [Beginner, Intermediate, Advanced], description: The difficulty level.}
      cards: {type: number, description: How many cards it has.}
      price: {type: number, currency: USD, description: What buyers pay.}
      allow_copies: {type: boolean, description: Whether others may copy it.}
  Deck:
    description: A deck in the user's library.
    key: [name]
    variables:
      name: {type: text, description: The name of the deck.}
      last_studied: {type: date, description: The day it was last studied.}
  PublishResult:
    description: The outcome of publishing.
    variables:
      live: {type: boolean, description: Whether the deck went live.}
actions:
  Publish:
    description: Publish the deck.
    requires: [Listing.title]
    clears: [PublishResult]
  DeleteDeck:
    description: Delete a deck from the library.
    row: Deck
