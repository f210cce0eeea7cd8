"""The address that tablets in the hall can reach. It is read from the interfaces: no packet is sent."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses too, but the hall's Wi-Fi cannot reach them.
VIRTUAL_PREFIXES = ("br-", "bridge", "cni", "lxc", "lxd", "ppp", "tap", "tun", "utun", "veth", "wg", "zt")
VIRTUAL_WORDS = ("docker", "podman", "tailscale", "vbox", "virbr", "virtual", "vmnet", "vmware", "vpn")
# What routers and phones hand out, likeliest first.
HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def hall_url(request: HttpRequest) -> str:
    """The base URL for a page's QR codes: the one this browser used, unless only it could use that."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    if host in ("localhost", "[::1]", "0.0.0.0") or host.startswith("127.") or host.endswith(".localhost"):
        return hall_address(int(port or request.get_port()), request.scheme or "http")
    return f"{request.scheme}://{request.get_host()}"


def hall_address(port: int, scheme: str = "http") -> str:
    """The base URL for links and QR codes, with no slash at the end."""
    return candidates(port, scheme)[0]


def candidates(port: int, scheme: str = "http") -> list[str]:
    """Every plausible base URL, best first. On a laptop with no network, that is only its own."""
    hosts = _interface_addresses() or ["127.0.0.1"]
    chosen = [settings.PUBLIC_URL] if settings.PUBLIC_URL else []
    return list(dict.fromkeys(chosen + [base_url(host, port, scheme) for host in hosts]))


def base_url(host: str, port: int, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    usual = 443 if scheme == "https" else 80
    return f"{scheme}://{name}" if port == usual else f"{scheme}://{name}:{port}"


def _interface_addresses() -> list[str]:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: _rank(*pair))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_unspecified)]


def _rank(interface: str, address: IPv4Address) -> tuple[bool, bool, int]:
    virtual = interface.startswith(VIRTUAL_PREFIXES) or any(word in interface for word in VIRTUAL_WORDS)
    network = next((n for n, home in enumerate(HOME_NETWORKS) if address in home), len(HOME_NETWORKS))
    return address.is_link_local, virtual, network
