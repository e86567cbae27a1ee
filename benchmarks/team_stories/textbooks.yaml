app: textbooks
locale: en_US
predicates:
  Rental:
    description: The textbook rental about to be paid for.
    variables:
      title: {type: text, description: 'The title of the book, such as "Linear Algebra".'}
      edition: {type: number, description: The edition number.}
      format: {type: enum, values: [Hardcover, Paperback, Ebook], description: The format of the book.}
      term: {type: enum, values: [Month, Quarter, Semester], description: How long it is rented for.}
      access_code: {type: boolean, description: Whether an online access code is included.}
      arrives: {type: date, description: The day it arrives.}
      price: {type: number, currency: USD, description: The rental price.}
  Rented:
    description: A book in the list of current rentals.
    key: [title]
    variables:
      title: {type: text, description: The title of the rented book.}
      due: {type: date, description: The day it is due back.}
  Checkout:
    description: The outcome of renting.
    variables:
      complete: {type: boolean, description: Whether the rental went through.}
actions:
  Rent:
    description: Rent the textbook.
    requires: [Rental.title]
    clears: [Checkout]
  Return:
    description: Return a rented book.
    row: Rented
  Extend:
    description: Extend the rental of a book.
    row: Rented
