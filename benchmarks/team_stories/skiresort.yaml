app: skiresort
locale: en_US
predicates:
  LiftPass:
    description: The lift pass about to be bought.
    variables:
      mountain: {type: text, description: 'The mountain, such as "North Peak".'}
      age_group: {type: enum, values: [Child, Adult, Senior], description: Who the pass is for.}
      days: {type: number, description: How many days it is valid.}
      start: {type: date, description: The first day it is valid.}
      night_skiing: {type: boolean, description: Whether night skiing is included.}
      price: {type: number, currency: USD, description: The price of the pass.}
      card_fee: {type: number, currency: USD, description: The fee for the key card.}
  Conditions:
    description: The current snow report.
    variables:
      fresh_snow: {type: number, unit: in, description: New snow in inches.}
      lifts_open: {type: number, description: How many lifts are running.}
  Lesson:
    description: A booked lesson in the lessons list.
    key: [instructor]
    variables:
      instructor: {type: text, description: Who teaches the lesson.}
      date: {type: date, description: The day of the lesson.}
  Receipt:
    description: The outcome of the purchase.
    variables:
      issued: {type: boolean, description: Whether the pass was issued.}
actions:
  BuyPass:
    description: Pay for the lift pass.
    clears: [Receipt]
  CancelLesson:
    description: Cancel a booked lesson.
    row: Lesson
