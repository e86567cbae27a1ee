app: playlists
locale: en_US
predicates:
  NewPlaylist:
    description: The playlist about to be created.
    variables:
      name: {type: text, description: 'The playlist name, such as "Road Trip".'}
      visibility: {type: enum, values: [Public, Friends, Private], description: Who can see it.}
      collaborative: {type: boolean, description: Whether other people may add songs.}
  Download:
    description: The album download about to be started.
    variables:
      album: {type: text, description: The album title.}
      quality: {type: enum, values: [Low, Normal, High, Lossless], description: The audio quality.}
      size: {type: number, description: The download size in megabytes.}
      wifi_only: {type: boolean, description: Whether it downloads only over Wi-Fi.}
  Track:
    description: A song in the play queue.
    key: [title]
    variables:
      title: {type: text, description: The song title.}
      artist: {type: text, description: The performer.}
      explicit: {type: boolean, description: Whether the song is marked explicit.}
  Result:
    description: The outcome of creating the playlist or downloading.
    variables:
      success: {type: boolean, description: Whether it succeeded.}
actions:
  CreatePlaylist:
    description: Create the playlist.
    requires: [NewPlaylist.name]
    clears: [Result]
  DownloadAlbum:
    description: Download the album for offline listening.
    requires: [Download.album]
    clears: [Result]
  RemoveTrack:
    description: Remove a song from the queue.
    row: Track
