app: surveys
locale: en_US
predicates:
  Survey:
    description: The survey about to be launched to a panel.
    variables:
      name: {type: text, description: 'The name of the survey, such as "Spring Pulse".'}
      audience: {type: enum, values: [Students, Parents, Retirees, Small businesses], description: Who is asked.}
      respondents: {type: number, description: How many respondents are wanted.}
      questions: {type: number, description: The number of questions.}
      reward: {type: number, currency: USD, description: What each respondent is paid.}
      budget: {type: number, currency: USD, description: The total budget.}
      closes: {type: date, description: The day it closes.}
      anonymous: {type: boolean, description: Whether answers are anonymous.}
  Share:
    description: The results about to be shared.
    variables:
      email: {type: text, description: The address they are sent to.}
      format: {type: enum, values: [PDF, CSV, Slides], description: The file format.}
      comments: {type: boolean, description: Whether free-text comments are included.}
  Response:
    description: A submitted response in the responses list.
    key: [id]
    variables:
      id: {type: text, description: 'The response''s identifier, such as "RS-10".'}
      duplicate: {type: boolean, description: Whether it is marked as a duplicate.}
  Outcome:
    description: The outcome of launching or sharing.
    variables:
      sent: {type: boolean, description: Whether it was sent out.}
actions:
  LaunchSurvey:
    description: Launch the survey.
    requires: [Survey.name]
    clears: [Outcome]
  ShareResults:
    description: Share the results by email.
    clears: [Outcome]
  RejectResponse:
    description: Reject a response and remove it from the list.
    row: Response
