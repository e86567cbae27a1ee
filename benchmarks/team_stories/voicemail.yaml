app: voicemail
locale: en_US
predicates:
  Message:
    description: A voicemail in the inbox.
    key: [caller]
    variables:
      caller: {type: text, description: 'Who left the voicemail, such as "Sam Ortiz".'}
      received: {type: date, description: The day it was left.}
      heard: {type: boolean, description: Whether it has been listened to.}
      seconds: {type: number, description: Its length in seconds.}
  Settings:
    description: The mailbox settings about to be applied.
    variables:
      greeting: {type: enum, values: [Default, Personal, Vacation], description: The greeting that callers hear.}
      rings: {type: number, description: How many rings before voicemail answers.}
      transcription: {type: boolean, description: Whether messages are transcribed.}
      forward_to: {type: text, description: The email address that messages are forwarded to.}
      until: {type: date, description: The last day the greeting is used.}
  Update:
    description: The outcome of applying the settings.
    variables:
      applied: {type: boolean, description: Whether the settings took effect.}
actions:
  ApplySettings:
    description: Apply the mailbox settings.
    clears: [Update]
  Erase:
    description: Erase or delete a voicemail.
    row: Message
  BlockCaller:
    description: Block the caller who left a voicemail.
    row: Message
