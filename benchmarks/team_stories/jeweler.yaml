app: jeweler
locale: en_US
predicates:
  Ring:
    description: The custom ring about to be ordered.
    variables:
      metal: {type: enum, values: [Yellow gold, Rose gold, Platinum, Silver], description: The metal of the band.}
      stone: {type: text, description: 'The center stone, such as "Opal".'}
      carats: {type: number, description: The weight of the stone in carats.}
      size: {type: number, description: The ring size.}
      engraving: {type: text, description: The words engraved inside the band.}
      lab_grown: {type: boolean, description: Whether the stone is lab-grown.}
      price: {type: number, currency: USD, description: The price of the ring.}
  Repair:
    description: The repair about to be booked.
    variables:
      job: {type: enum, values: [Resize, Clasp repair, Polish, Restring], description: The work to be done.}
      rush: {type: boolean, description: Whether it is a rush job.}
      ready: {type: date, description: The day it will be ready.}
      estimate: {type: number, currency: USD, description: The estimated cost.}
  Result:
    description: The outcome of the order or repair booking.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  OrderRing:
    description: Order the custom ring.
    requires: [Ring.metal]
    clears: [Result]
  BookRepair:
    description: Book the repair.
    requires: [Repair.job]
    clears: [Result]
