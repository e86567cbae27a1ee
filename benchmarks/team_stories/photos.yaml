app: photos
predicates:
  Photo:
    description: A photo in the gallery.
    key: [filename]
    variables:
      filename: {type: text, description: The file name.}
      size_mb: {type: number, description: Its size in megabytes.}
      favorite: {type: boolean, description: Whether it is a favorite.}
      backed_up: {type: boolean, description: Whether it has been backed up.}
      taken: {type: date, description: The day it was taken.}
  Share:
    description: The album being shared.
    variables:
      album: {type: text, description: The album's name.}
      recipient: {type: text, description: The email address that it is shared with.}
      access: {type: enum, values: [View, Comment, Edit], description: What they may do.}
      location_data: {type: boolean, description: Whether location data is included.}
      expires_days: {type: number, description: After how many days the link expires.}
  Toast:
    description: The result of sharing.
    variables:
      shared: {type: boolean, description: Whether the album was shared.}
actions:
  ShareAlbum:
    description: Share the album.
    requires: [Share.album, Share.recipient]
    clears: [Toast]
  DeletePhoto:
    description: Permanently delete a photo.
    row: Photo
