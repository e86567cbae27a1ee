app: podcast
predicates:
  Episode:
    description: The episode being published.
    variables:
      title: {type: text, description: The episode's title.}
      season: {type: number, description: The season number.}
      visibility: {type: enum, values: [Public, Members only, Private], description: Who can listen.}
      explicit: {type: boolean, description: Whether it is marked explicit.}
      ads: {type: boolean, description: Whether ads are inserted.}
      length_minutes: {type: number, description: Its length in minutes.}
      release_date: {type: date, description: The day it is released.}
  Draft:
    description: A draft episode in the list.
    key: [title]
    variables:
      title: {type: text, description: Its title.}
      edited: {type: date, description: The day it was last edited.}
  PublishResult:
    description: The result of publishing.
    variables:
      published: {type: boolean, description: Whether it was published.}
actions:
  Publish:
    description: Publish the episode.
    requires: [Episode.title]
    clears: [PublishResult]
  DeleteDraft:
    description: Delete a draft.
    row: Draft
