app: ebookshelf
locale: en_US
predicates:
  Purchase:
    description: The e-book about to be bought.
    variables:
      title: {type: text, description: 'The title of the book, such as "Emma".'}
      author: {type: text, description: The author.}
      language: {type: enum, values: [English, Spanish, French, German], description: The language of the edition.}
      narration: {type: boolean, description: Whether audio narration is added.}
      payment: {type: enum, values: [Card, Gift balance, Points], description: How it is paid for.}
      price: {type: number, currency: USD, description: The price.}
  Book:
    description: A book on the shelf.
    key: [title]
    variables:
      title: {type: text, description: The title of the shelved book.}
      progress: {type: number, description: 'How much has been read, in percent.'}
      bought: {type: date, description: The day it was bought.}
  Result:
    description: The outcome of the purchase or refund.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  BuyBook:
    description: Buy the e-book.
    requires: [Purchase.title]
    clears: [Result]
  Refund:
    description: Return a shelved book for a refund.
    row: Book
    clears: [Result]
  Archive:
    description: Move a book off the shelf into the archive.
    row: Book
