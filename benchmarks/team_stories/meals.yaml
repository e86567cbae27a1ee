app: meals
locale: en_US
predicates:
  Box:
    description: The meal kit box being ordered.
    variables:
      plan: {type: enum, values: [Classic, Veggie, Family], description: The meal plan.}
      recipes: {type: number, description: The number of recipes a week.}
      servings: {type: number, description: The servings per recipe.}
      delivery_date: {type: date, description: The day it is delivered.}
      total: {type: number, currency: USD, description: The total price.}
      shipping: {type: number, currency: USD, description: The shipping cost.}
      promo_code: {type: text, description: The promo code applied.}
  Skip:
    description: The week being skipped.
    variables:
      week: {type: date, description: The first day of the week.}
      reason: {type: enum, values: [Vacation, Budget, Other], description: Why it is skipped.}
  Status:
    description: The outcome.
    variables:
      confirmed: {type: boolean, description: Whether it was confirmed.}
actions:
  PlaceOrder:
    description: Place the order for the box.
    requires: [Box.plan]
    clears: [Status]
  SkipWeek:
    description: Skip a week's delivery.
    requires: [Skip.week]
    clears: [Status]
