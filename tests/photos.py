"""Photos as a phone saves them."""

from io import BytesIO

from PIL import ExifTags, Image

CAMERA = "The club's own phone"


def photo(width=640, height=480, colour="olivedrab", *, turned=False, located=False):
    """A JPEG whose top left quarter is stored red. `turned`, it is to be shown a quarter turn clockwise."""
    image = Image.new("RGB", (width, height), colour)
    image.paste("red", (0, 0, width // 2, height // 2))
    exif = Image.Exif()
    if turned:
        exif[ExifTags.Base.Orientation] = 6
    if located:
        exif[ExifTags.Base.Model] = CAMERA
        exif[ExifTags.IFD.GPSInfo] = {
            ExifTags.GPS.GPSLatitudeRef: "N",
            ExifTags.GPS.GPSLatitude: (51.0, 59.0, 0.0),
        }
    return saved(image, "JPEG", exif=exif)


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()
