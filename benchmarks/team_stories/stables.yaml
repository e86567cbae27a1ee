app: stables
locale: en_US
predicates:
  Lesson:
    description: The riding lesson about to be booked.
    variables:
      discipline: {type: enum, values: [Dressage, Jumping, Trail], description: The kind of riding.}
      horse: {type: text, description: 'The name of the horse, such as "Clover".'}
      instructor: {type: text, description: Who teaches the lesson.}
      date: {type: date, description: The day of the lesson.}
      time: {type: time, description: When the lesson starts.}
      private: {type: boolean, description: Whether it is one-on-one rather than in a group.}
      price: {type: number, currency: USD, description: The price of the lesson.}
  Rider:
    description: The rider's profile.
    variables:
      level: {type: enum, values: [Beginner, Intermediate, Advanced], description: The rider's level.}
      credits: {type: number, description: How many lesson credits the rider has.}
  Pack:
    description: The pack of lesson credits about to be bought.
    variables:
      size: {type: number, description: How many credits are in the pack.}
      total: {type: number, currency: USD, description: What the pack costs.}
      promo: {type: text, description: 'The promo code, such as "HAY10".'}
  Result:
    description: The outcome of the booking or purchase.
    variables:
      success: {type: boolean, description: Whether it went through.}
actions:
  BookLesson:
    description: Book the riding lesson.
    requires: [Lesson.discipline]
    clears: [Result]
  BuyPack:
    description: Buy the pack of lesson credits.
    requires: [Pack.size]
    clears: [Result]
