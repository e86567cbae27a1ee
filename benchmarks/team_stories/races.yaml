app: races
locale: en_US
predicates:
  Entry:
    description: The race entry about to be paid for.
    variables:
      race: {type: text, description: 'The name of the race, such as "Bay Run".'}
      distance: {type: enum, values: [5K, 10K, Half marathon, Marathon], description: The distance.}
      shirt: {type: enum, values: [Small, Medium, Large], description: The shirt size.}
      team: {type: text, description: The team the runner joins.}
      entry_fee: {type: number, currency: USD, description: The fee to enter.}
      donation: {type: number, currency: USD, description: An optional gift to the race's charity.}
      insurance: {type: boolean, description: Whether cancellation insurance is added.}
      spots_left: {type: number, description: The places still open.}
  BibTransfer:
    description: The bib transfer about to be made.
    variables:
      recipient: {type: text, description: Who gets the bib.}
      bib: {type: number, description: The bib number.}
      transfer_fee: {type: number, currency: USD, description: The fee for the transfer.}
  MyRace:
    description: A race in the runner's list of entries.
    key: [name]
    variables:
      name: {type: text, description: The name of the race.}
      refundable: {type: boolean, description: Whether the fee is paid back on withdrawing.}
  Result:
    description: The outcome of the registration or transfer.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  Register:
    description: Register for the race and pay.
    requires: [Entry.race]
    clears: [Result]
  TransferBib:
    description: Give a bib to another runner.
    requires: [BibTransfer.recipient]
    clears: [Result]
  Withdraw:
    description: Withdraw from a race.
    row: MyRace
