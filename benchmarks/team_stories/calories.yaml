app: calories
locale: en_US
predicates:
  Day:
    description: Today's totals in the diary.
    variables:
      calories_left: {type: number, description: How many calories remain in today's budget.}
  Entry:
    description: The food entry about to be logged.
    variables:
      food: {type: text, description: 'The name of the food, such as "Apple".'}
      meal: {type: enum, values: [Breakfast, Lunch, Dinner, Snack], description: The meal that it belongs to.}
      servings: {type: number, description: How many servings were eaten.}
      calories: {type: number, description: The calories in the entry.}
      protein: {type: number, description: 'The protein in the entry, in grams.'}
      date: {type: date, description: The day it was eaten.}
  Goal:
    description: The weight goal about to be saved.
    variables:
      target_weight: {type: number, description: 'The weight to reach, in pounds.'}
      daily_calories: {type: number, description: The daily calorie budget.}
      activity: {type: enum, values: [Sedentary, Moderate, Very active], description: The user's activity level.}
  Status:
    description: The outcome of logging food or saving the goal.
    variables:
      accepted: {type: boolean, description: Whether the app accepted it.}
actions:
  LogFood:
    description: Log the food in the diary.
    requires: [Entry.food]
    clears: [Status]
  SaveGoal:
    description: Save the weight goal.
    clears: [Status]
