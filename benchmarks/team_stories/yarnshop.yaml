app: yarnshop
locale: en_US
predicates:
  Basket:
    description: The yarn order about to be paid for.
    variables:
      yarn: {type: text, description: 'The name of the yarn, such as "Highland Tweed".'}
      color: {type: text, description: 'The colorway, such as "Rust".'}
      weight: {type: enum, values: [Lace, Sock, Worsted, Bulky], description: The thickness of the yarn.}
      skeins: {type: number, description: How many skeins.}
      same_lot: {type: boolean, description: Whether all skeins come from one dye lot.}
      promo: {type: text, description: The promo code.}
      total: {type: number, currency: USD, description: The order total.}
  Workshop:
    description: The workshop about to be joined.
    variables:
      topic: {type: text, description: 'The topic, such as "Darning".'}
      level: {type: enum, values: [Beginner, Intermediate, Advanced], description: The skill level.}
      date: {type: date, description: The day of the workshop.}
      spots_left: {type: number, description: How many places are still free.}
      fee: {type: number, currency: USD, description: The workshop fee.}
  Confirmation:
    description: The outcome of the order or enrollment.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  Checkout:
    description: Pay for the yarn.
    requires: [Basket.yarn]
    clears: [Confirmation]
  Enroll:
    description: Sign up for the workshop.
    requires: [Workshop.topic]
    clears: [Confirmation]
