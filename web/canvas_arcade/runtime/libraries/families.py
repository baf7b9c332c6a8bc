"""The names by which games ask for system fonts, and the open fonts that stand in for them."""

from dataclasses import dataclass

STYLES = ("Regular", "Bold", "Italic", "BoldItalic")


@dataclass(frozen=True)
class Family:
    """`files` has a face for each of the first STYLES. pygame slants and thickens the others."""

    files: tuple[str, ...]
    names: str  # as pygame compares them: letters and digits, in lower case
    scale: float = 1


def _faces(stem: str) -> tuple[str, ...]:
    return tuple(f"{stem}-{style}.ttf" for style in STYLES)


FAMILIES = {
    "sans": Family(
        _faces("LiberationSans"),
        "arial helvetica helveticaneue sans sansserif swiss freesans liberationsans arimo tahoma "
        "segoeui trebuchetms trebuchet gillsans ubuntu roboto opensans notosans futura avenir "
        "centurygothic bahnschrift franklingothicmedium microsoftsansserif lucidasans geneva "
        "arialunicodems segoeuisymbol segoeuiemoji applesymbols applecoloremoji notocoloremoji",
    ),
    "heavy": Family(_faces("LiberationSans")[1:2], "impact arialblack arialbold", 0.95),
    "serif": Family(
        _faces("LiberationSerif"),
        "timesnewroman times timesroman serif roman freeserif liberationserif tinos georgia "
        "garamond palatino palatinolinotype bookantiqua constantia dejavuserif notoserif",
    ),
    "mono": Family(
        _faces("LiberationMono"),
        "couriernew courier monospace mono console fixed freemono liberationmono cousine menlo "
        "monaco lucidaconsole dejavusansmono bitstreamverasansmono firacode jetbrainsmono "
        "sourcecodepro cascadiacode cascadiamono",
    ),
    "narrow-mono": Family(_faces("LiberationMono"), "consolas", 0.55 / 0.6),
    "calibri": Family(_faces("Carlito"), "calibri carlito corbel candara lato"),
    "cambria": Family(_faces("Caladea"), "cambria caladea"),
    "wide": Family(
        ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"), "verdana dejavusans bitstreamverasans verasans"
    ),
    "comic": Family(("ComicNeue-Bold.ttf",), "comicsansms comicsans comic comicneue chalkboard"),
    "cjk": Family(
        ("wqy-microhei.ttc",),
        "simhei simsun nsimsun kaiti fangsong dengxian microsoftyahei microsoftyaheiui msyh "
        "microsoftjhenghei mingliu pmingliu pingfang pingfangsc pingfangtc heiti stheiti songti "
        "msgothic mspgothic msuigothic msmincho meiryo meiryoui yugothic yugothicui yumincho "
        "hiraginosans hiraginosansgb malgungothic gulim dotum batang applegothic nanumgothic "
        "applesdgothicneo notosanscjk notosanscjksc notosanscjktc notosanscjkjp notosanscjkkr "
        "notosanssc notosansjp notosanskr wenquanyimicrohei wenquanyizenhei "
        "黑体 宋体 楷体 微软雅黑 微軟正黑體 メイリオ 맑은고딕",
    ),
}
FAMILY_OF = {name: title for title, family in FAMILIES.items() for name in family.names.split()}
