app: audiobooks
locale: en_US
predicates:
  Account:
    description: The listener's account as it is now.
    variables:
      credits: {type: number, description: How many unused credits there are.}
  Book:
    description: The audiobook about to be bought.
    variables:
      title: {type: text, description: The title of the book.}
      narrator: {type: text, description: Who reads it.}
      hours: {type: number, description: The listening length in hours.}
      rating: {type: number, description: 'The average rating, out of 5 stars.'}
      abridged: {type: boolean, description: Whether it is a shortened edition.}
      price: {type: number, currency: USD, description: The price of the book.}
      pay_with: {type: enum, values: [Credit, Card, Gift balance], description: How it is paid for.}
  Owned:
    description: A book in the listener's library.
    key: [title]
    variables:
      title: {type: text, description: The title of the owned book.}
      progress: {type: number, description: 'How much has been listened to, in percent.'}
  Outcome:
    description: The outcome of the purchase or return.
    variables:
      completed: {type: boolean, description: Whether it went through.}
actions:
  BuyBook:
    description: Buy the audiobook.
    requires: [Book.title]
    clears: [Outcome]
  ReturnBook:
    description: Return an owned book for a refund.
    row: Owned
    clears: [Outcome]
