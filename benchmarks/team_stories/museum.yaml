app: museum
locale: en_US
predicates:
  Loan:
    description: The outgoing loan of an artwork about to be approved.
    variables:
      artwork: {type: text, description: The title of the work being lent.}
      borrower: {type: text, description: The institution that borrows it.}
      ships: {type: date, description: The day it leaves the museum.}
      returns: {type: date, description: The day it comes back.}
      insured_value: {type: number, currency: USD, description: The value it is insured for.}
      loan_fee: {type: number, currency: USD, description: The fee that the borrower pays.}
      courier: {type: boolean, description: Whether a courier travels with it.}
      condition: {type: enum, values: [Excellent, Good, Fragile], description: The condition of the work.}
  Acquisition:
    description: The new object about to be accessioned.
    variables:
      artist: {type: text, description: Who made it.}
      source: {type: enum, values: [Gift, Bequest, Purchase], description: How the museum got it.}
      department: {type: enum, values: [Paintings, Sculpture, Textiles, Prints], description: The department that keeps it.}
      appraisal: {type: number, currency: USD, description: Its appraised value.}
      provenance_checked: {type: boolean, description: Whether its provenance has been checked.}
  Candidate:
    description: An object in the list of those proposed for disposal.
    key: [title]
    variables:
      title: {type: text, description: The title of the object.}
      board_votes: {type: number, description: How many trustees voted for disposal.}
  Register:
    description: The outcome of the loan approval or the accession.
    variables:
      saved: {type: boolean, description: Whether it was saved to the register.}
actions:
  ApproveLoan:
    description: Approve the loan of the artwork.
    clears: [Register]
  Accession:
    description: Add the object to the permanent collection.
    clears: [Register]
  Deaccession:
    description: Remove an object from the collection for good.
    row: Candidate
