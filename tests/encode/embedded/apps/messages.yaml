app: messages
predicates:
  Draft:
    description: The e-mail being written.
    variables:
      recipient: {type: text}
      subject: {type: text}
      body: {type: text}
  Meeting:
    description: The calendar event being edited.
    variables:
      title: {type: text}
      date: {type: date}
      start_time: {type: time}
      end_time: {type: time}
      length: {type: duration}
      location: {type: text}
actions:
  Send: {description: Send the e-mail., requires: [Draft.recipient]}
  AddMeeting: {description: Add the event to the calendar., requires: [Meeting.date]}
