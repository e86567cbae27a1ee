app: scaffoldtags
locale: en_US
predicates:
  Check:
    description: The scaffold inspection about to be signed.
    variables:
      scaffold: {type: text, description: 'The scaffold''s ID, such as "SC-1".'}
      tag: {type: enum, values: [Green, Yellow, Red], description: The tag that the scaffold gets.}
      height: {type: number, description: The height in feet.}
      guardrails: {type: boolean, description: Whether all guardrails are in place.}
      wind: {type: number, description: The wind speed in mph.}
      next_due: {type: date, description: The day of the next inspection.}
  Strike:
    description: The dismantling about to be ordered.
    variables:
      scaffold: {type: text, description: The scaffold to take down.}
      contractor: {type: text, description: The firm that takes it down.}
      date: {type: date, description: The day of the dismantling.}
      road_closure: {type: boolean, description: Whether the road is closed for it.}
      quote: {type: number, currency: USD, description: The quoted price.}
  Register:
    description: The outcome of the inspection or order.
    variables:
      updated: {type: boolean, description: Whether the site register was updated.}
actions:
  SignInspection:
    description: Sign off the inspection.
    requires: [Check.scaffold]
    clears: [Register]
  OrderDismantle:
    description: Order the scaffold to be taken down.
    clears: [Register]
