app: quizzes
locale: en_US
predicates:
  Assignment:
    description: The quiz about to be assigned.
    variables:
      quiz: {type: text, description: 'The title of the quiz, such as "Volcanoes".'}
      class: {type: text, description: 'The class that takes it, such as "Room 12".'}
      due: {type: date, description: The day it is due.}
      time_limit: {type: number, description: The time limit in minutes.}
      attempts: {type: number, description: How many attempts each student gets.}
      shuffle: {type: boolean, description: Whether the questions are shuffled.}
      show_answers: {type: enum, values: [Immediately, After due date, Never], description: When students see the answers.}
  Draft:
    description: A draft quiz in the drafts list.
    key: [title]
    variables:
      title: {type: text, description: The title of the draft.}
      questions: {type: number, description: How many questions it has.}
  AssignResult:
    description: The outcome of assigning the quiz.
    variables:
      assigned: {type: boolean, description: Whether the quiz was assigned.}
actions:
  Assign:
    description: Assign the quiz to the class.
    requires: [Assignment.quiz]
    clears: [AssignResult]
  DeleteDraft:
    description: Delete a draft quiz.
    row: Draft
