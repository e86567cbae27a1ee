app: sailcharter
locale: en_US
predicates:
  Charter:
    description: The yacht charter about to be booked.
    variables:
      marina: {type: text, description: The marina where the charter starts.}
      hull: {type: enum, values: [Monohull, Catamaran, Trimaran], description: The type of boat.}
      depart: {type: date, description: The first day of the charter.}
      nights: {type: number, description: How many nights aboard.}
      cabins: {type: number, description: How many cabins the boat has.}
      skipper: {type: boolean, description: Whether a skipper is hired.}
      price: {type: number, currency: USD, description: The charter price.}
      deposit: {type: number, currency: USD, description: The security deposit.}
  Hold:
    description: A yacht in the list of holds.
    key: [yacht]
    variables:
      yacht: {type: text, description: The name of the yacht on hold.}
      expires: {type: date, description: The day the hold runs out.}
  CharterResult:
    description: The outcome of booking the charter.
    variables:
      confirmed: {type: boolean, description: Whether the charter was confirmed.}
actions:
  BookCharter:
    description: Book the charter.
    requires: [Charter.marina]
    clears: [CharterResult]
  ReleaseHold:
    description: Release the hold on a yacht.
    row: Hold
