app: subtitles
locale: en_US
predicates:
  Order:
    description: The subtitle order about to be submitted.
    variables:
      video: {type: text, description: The title of the video.}
      language: {type: text, description: 'The language of the subtitles, such as "Dutch".'}
      format: {type: enum, values: [SRT, VTT, Burned in], description: How the subtitles are delivered.}
      speaker_labels: {type: boolean, description: Whether speakers are named.}
      turnaround_hours: {type: number, description: How many hours until delivery.}
      cost: {type: number, currency: USD, description: The price of the order.}
  Draft:
    description: A subtitle draft in the drafts list.
    key: [video]
    variables:
      video: {type: text, description: The video that the draft belongs to.}
      accuracy: {type: number, description: The accuracy score in percent.}
      reviewed: {type: boolean, description: Whether the draft has been reviewed.}
  Result:
    description: The outcome of ordering or publishing.
    variables:
      success: {type: boolean, description: Whether it worked.}
actions:
  OrderSubtitles:
    description: Submit the subtitle order.
    requires: [Order.video]
    clears: [Result]
  Publish:
    description: Publish a subtitle draft.
    row: Draft
    clears: [Result]
  DeleteDraft:
    description: Delete a subtitle draft.
    row: Draft
