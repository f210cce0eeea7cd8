"""Django's settings. The defaults suit a laptop in a hall; `environment` reads what may differ."""

from pathlib import Path

from megabattle import static_version
from scenarios import registry
from scenarios.hosting import environment

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries static/ and templates/ inside the package; a checkout has them at its top.
ASSETS = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

DATA_FOLDER = environment.data_folder()
PUBLIC_URL = environment.public_url()
LISTENING_ON = environment.listening_on()
REDIS_URL = environment.redis_url()
DISCORD_ORIGIN = environment.discord_origin()

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_FOLDER)
# The laptop's address changes from hall to hall, and seats are granted by key, never by host name.
ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "scenarios.web.answers.csrf_failure"
# Browsers log an error for this header over plain HTTP on a LAN.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None
# With no-referrer, forms send "Origin: null", which the CSRF check refuses.
SECURE_REFERRER_POLICY = "same-origin"

if PUBLIC_URL and PUBLIC_URL.lower().startswith("https://"):
    # Hosted. The server itself speaks plain HTTP, so a proxy stands in front and says what the browser used.
    ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.partition("://")[2]
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    CSRF_COOKIE_SECURE = True  # seats' cookies follow this too

INSTALLED_APPS = ["scenarios"]
MIDDLEWARE = [
    "megabattle.policy.content_security_policy",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "megabattle.urls"
ASGI_APPLICATION = "megabattle.asgi.application"

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": environment.channel_layer(REDIS_URL)}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates", *registry.folders("templates")],
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "scenarios.web.tags"],
            "context_processors": ["django.template.context_processors.request"],
            "loaders": [
                ("django.template.loaders.cached.Loader", ["django.template.loaders.filesystem.Loader"])
            ],
        },
    }
]
STATICFILES_DIRS = [ASSETS / "static", *registry.folders("static")]
STATIC_URL = f"/static/{static_version.of(STATICFILES_DIRS)}/"

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"hide_keys": {"()": "megabattle.policy.HideKeys"}},
    "formatters": {"plain": {"format": "%(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "terminal": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["hide_keys"]}
    },
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    # Django warns of every 4xx, and a refused tap is ordinary play.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
