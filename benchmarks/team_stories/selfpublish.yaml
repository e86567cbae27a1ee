app: selfpublish
locale: en_US
predicates:
  Book:
    description: The book about to be published.
    variables:
      title: {type: text, description: 'The title of the book, such as "Blue Harbor".'}
      format: {type: enum, values: [Ebook, Paperback, Hardcover], description: The edition's format.}
      list_price: {type: number, currency: USD, description: What readers pay.}
      royalty: {type: number, currency: USD, description: What the author earns on each copy.}
      release_date: {type: date, description: The day it goes on sale.}
      drm: {type: boolean, description: Whether DRM copy protection is applied.}
      exclusive: {type: boolean, description: Whether it is exclusive to this store.}
  Payout:
    description: The withdrawal of earnings about to be made.
    variables:
      amount: {type: number, currency: USD, description: The amount withdrawn.}
      balance: {type: number, currency: USD, description: The earnings balance before the withdrawal.}
      fee: {type: number, currency: USD, description: The transfer fee.}
      method: {type: enum, values: [PayPal, Wire, Check], description: How the money is sent.}
  Draft:
    description: An unpublished draft on the bookshelf.
    key: [title]
    variables:
      title: {type: text, description: The title of the draft.}
  Result:
    description: The outcome of publishing or withdrawing.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Publish:
    description: Publish the book.
    requires: [Book.title]
    clears: [Result]
  Withdraw:
    description: Withdraw earnings.
    clears: [Result]
  DeleteDraft:
    description: Delete a draft from the bookshelf.
    row: Draft
