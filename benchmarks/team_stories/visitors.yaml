app: visitors
locale: en_US
predicates:
  Pass:
    description: The visitor pass about to be issued.
    variables:
      guest: {type: text, description: 'The visitor''s full name, such as "Jo March".'}
      host: {type: text, description: The employee being visited.}
      purpose: {type: enum, values: [Meeting, Interview, Delivery, Maintenance], description: The reason for the visit.}
      date: {type: date, description: The day of the visit.}
      arrival: {type: time, description: The expected arrival time.}
      floor: {type: number, description: The floor that the pass opens.}
      parking: {type: boolean, description: Whether a parking space is reserved.}
      nda_signed: {type: boolean, description: Whether the visitor has signed the NDA.}
  OnSite:
    description: A visitor in the list of people now in the building.
    key: [name]
    variables:
      name: {type: text, description: The name of the signed-in visitor.}
      badge_returned: {type: boolean, description: Whether the badge was handed back.}
  PassResult:
    description: The outcome of issuing the pass.
    variables:
      issued: {type: boolean, description: Whether the pass was issued.}
actions:
  IssuePass:
    description: Register the visitor and issue the pass.
    requires: [Pass.guest]
    clears: [PassResult]
  SignOut:
    description: Sign a visitor out of the building.
    row: OnSite
