app: tvrecorder
locale: en_US
predicates:
  Storage:
    description: The recorder's storage.
    variables:
      free_gb: {type: number, description: The free space in gigabytes.}
  Timer:
    description: The recording about to be scheduled.
    variables:
      show: {type: text, description: 'The name of the show, such as "Evening News".'}
      channel: {type: number, description: The channel number.}
      date: {type: date, description: The day it airs.}
      start: {type: time, description: When it starts.}
      quality: {type: enum, values: [SD, HD, 4K], description: The picture quality.}
      series: {type: boolean, description: Whether the whole series is recorded.}
      padding: {type: duration, description: Extra time recorded after the end.}
  Recording:
    description: A recording in the library.
    key: [title]
    variables:
      title: {type: text, description: The title of the recording.}
      watched: {type: boolean, description: Whether it has been watched.}
      size_gb: {type: number, description: Its size in gigabytes.}
  TimerResult:
    description: The outcome of scheduling.
    variables:
      scheduled: {type: boolean, description: Whether the recording was scheduled.}
actions:
  Record:
    description: Schedule the recording.
    requires: [Timer.show]
    clears: [TimerResult]
  Erase:
    description: Delete a recording from the library.
    row: Recording
