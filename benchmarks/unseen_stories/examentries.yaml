app: examentries
locale: en_US
predicates:
  Entry:
    description: The exam entry about to be submitted.
    variables:
      candidate: {type: text, description: The candidate's name.}
      subject: {type: text, description: 'The exam subject, such as "Latin".'}
      tier: {type: enum, values: [Foundation, Higher], description: The tier of the paper.}
      series: {type: enum, values: [June, November], description: The exam series.}
      extra_time: {type: boolean, description: Whether the candidate gets extra time.}
      fee: {type: number, currency: USD, description: The entry fee.}
  Review:
    description: The review of marking about to be requested.
    variables:
      candidate: {type: text, description: The candidate whose paper is reviewed.}
      service: {type: enum, values: [Clerical check, Standard review, Priority review], description: The kind of review.}
      mark: {type: number, description: The mark that the paper got.}
      consent: {type: boolean, description: Whether the candidate has given consent.}
  Entered:
    description: A candidate in the list of entries.
    key: [candidate]
    variables:
      candidate: {type: text, description: The entered candidate's name.}
      paid: {type: boolean, description: Whether the entry has been paid for.}
  BoardReply:
    description: The exam board's answer to the entry or review request.
    variables:
      accepted: {type: boolean, description: Whether the board accepted it.}
actions:
  SubmitEntry:
    description: Enter a candidate for an exam.
    requires: [Entry.candidate]
    clears: [BoardReply]
  RequestReview:
    description: Ask for a review of marking.
    clears: [BoardReply]
  Withdraw:
    description: Withdraw an entered candidate.
    row: Entered
