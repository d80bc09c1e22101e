#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

#include "cli/command.h"
#include "core/text.h"
#include "games/registry.h"
#include "net/lan.h"
#include "net/line/lobby.h"
#include "net/mjai/session.h"
#include "net/server.h"
#include "net/site.h"
#include "net/smtp.h"

namespace parlor::cli {
namespace {

struct ServeFlags {
  std::string database;
  std::string host = "127.0.0.1";
  int port = 8080;
  std::optional<int> line_port;
  std::optional<int> mjai_port;
  bool lan = false;
  std::string public_url;
  bool no_rate_limit = false;
  bool no_registration = false;
  bool no_guests = false;
  std::string smtp;
  std::string mail_from;
};

/// As a browser spells an origin: in lower case, without a default port or a final slash.
Checked<std::string> clean_public_url(std::string_view given) {
  if (given.empty()) return "";
  const std::string url = folded(given);
  std::string_view host = url;
  const bool https = eat(host, "https://");
  if (host.ends_with('/')) host.remove_suffix(1);
  if ((!https && !eat(host, "http://")) || host.empty() ||
      host.find_first_of("/?# ") != std::string_view::npos) {
    return refuse(Code::kMalformed,
                  fmt::format("--public-url takes an address with no path, such as "
                              "https://games.example.org, not {}",
                              in_quotes(given)));
  }
  if (host.ends_with(https ? ":443" : ":80")) host = host.substr(0, host.rfind(':'));
  return fmt::format("{}://{}", https ? "https" : "http", host);
}

std::string from_environment(const char* name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has been started.
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Empty if no mail is to be sent.
Checked<Courier> courier_for(const ServeFlags& flags) {
  if (flags.smtp.empty() != flags.mail_from.empty())
    return refuse(Code::kMalformed, "--smtp and --mail-from go together");
  if (flags.smtp.empty()) return Courier();
  return net::smtp_courier({.url = flags.smtp,
                            .from = flags.mail_from,
                            .user = from_environment("PARLOR_SMTP_USER"),
                            .password = from_environment("PARLOR_SMTP_PASSWORD"),
                            .authority = from_environment("PARLOR_SMTP_CA")});
}

std::string url_of(std::string_view host, std::uint16_t port) {
  if (host == "0.0.0.0" || host == "::") host = "127.0.0.1";
  const bool ipv6 = host.find(':') != std::string_view::npos;
  return ipv6 ? fmt::format("http://[{}]:{}", host, port) : fmt::format("http://{}:{}", host, port);
}

/// Prints where the server is, and gives the address for invitations if it is not the caller's own.
std::string announce(const ServeFlags& flags, std::uint16_t port, std::uint16_t line_port,
                     std::uint16_t mjai_port, std::string public_url) {
  fmt::print("Parlor is at {}\n", url_of(flags.host, port));
  if (flags.line_port) fmt::print("The line protocol is on port {}, unencrypted.\n", line_port);
  if (flags.mjai_port) fmt::print("mjai is on port {}, unencrypted.\n", mjai_port);
  const auto lan = flags.lan ? net::lan_address() : std::nullopt;
  if (lan) fmt::print("Friends on the same network can join at {}\n", url_of(*lan, port));
  if (flags.lan && !lan) fmt::print("This machine is on no network, so friends cannot join yet.\n");
  if (!public_url.empty()) {
    fmt::print("Invitations lead to {}\n", public_url);
  } else if (lan) {
    public_url = url_of(*lan, port);
  } else if (flags.host.starts_with("127.") || flags.host == "localhost" || flags.host == "::1") {
    fmt::print("Only this machine can reach it. Add --lan to let friends on the same wifi join.\n");
  }
  if (!flags.smtp.empty()) {
    fmt::print(
        "Links in mail lead to {}\n",
        public_url.empty() ? url_of(flags.host, port) + "; --public-url changes that" : public_url);
  }
  // Whoever started the server may be waiting for these lines on a pipe.
  static_cast<void>(std::fflush(stdout));
  return public_url;
}

Exit serve(ServeFlags flags) {
  const auto public_url = clean_public_url(flags.public_url);
  if (!public_url) return report("", public_url.error());
  const auto courier = courier_for(flags);
  if (!courier) return report("", courier.error());
  for (const auto& [flag, port] :
       {std::pair("--port", flags.port), std::pair("--line-port", flags.line_port.value_or(0)),
        std::pair("--mjai-port", flags.mjai_port.value_or(0))}) {
    if (port < 0 || port > UINT16_MAX)
      return report("", {Code::kMalformed, fmt::format("{} takes 0 to 65535", flag)});
  }
  if (flags.lan && flags.host != "::") flags.host = "0.0.0.0";

  const auto server = net::Server::create();
  const auto store = open_store(flags.database, Access::kOwner, all_games(),
                                [&server](Task task) { server->post(std::move(task)); });
  if (!store) return report(printable_address(flags.database), store.error());
  const auto port = server->listen_for_http(flags.host, static_cast<std::uint16_t>(flags.port));
  if (!port) return report("", port.error());

  Club club({server.get(), store->get(), all_games()});
  club.players().admission() = {.registration = !flags.no_registration, .guests = !flags.no_guests};
  net::Limits limits(!flags.no_rate_limit);
  net::Lobby lobby{&club, &limits};
  const auto listen = [&](std::optional<int> wanted, std::string_view flag, net::Greeter greeter) {
    return wanted ? server->listen_for_lines(flags.host, static_cast<std::uint16_t>(*wanted), flag,
                                             std::move(greeter))
                  : 0;
  };
  const auto line_port =
      listen(flags.line_port, "--line-port",
             [&lobby](const std::string& address) { return net::enter_lobby(lobby, address); });
  if (!line_port) return report("", line_port.error());
  const auto mjai_port = listen(flags.mjai_port, "--mjai-port", [&](const std::string& address) {
    return net::mjai::make_session(club, limits, address, lobby.page_url);
  });
  if (!mjai_port) return report("", mjai_port.error());

  const std::string invite_url = announce(flags, *port, *line_port, *mjai_port, *public_url);
  lobby.page_url = invite_url.empty() ? url_of(flags.host, *port) : invite_url;
  if (*courier) club.post_office().open(*courier, lobby.page_url);
  net::Site site(club, limits, invite_url);
  server->run([&site](net::Request request, net::Respond respond) {
    site.handle(std::move(request), std::move(respond));
  });
  return Exit::kDone;
}

}  // namespace

Command serve_command() {
  const auto flags = std::make_shared<ServeFlags>();
  return {"serve",
          "Serve the page and the API",
          "parlor serve --lan --db club.db",
          {database_parameter(flags->database),
           {"--host", &flags->host, "The address to listen on", false, "HOST"},
           {"--port", &flags->port, "The port to listen on; 0 takes any free one", false, "PORT"},
           {"--line-port", &flags->line_port, "Also speak the line protocol, on this port", false,
            "PORT"},
           {"--mjai-port", &flags->mjai_port,
            "Also seat mjai clients, on this port; theirs is 11600", false, "PORT"},
           {"--lan", &flags->lan,
            "Listen on all interfaces, and use this machine's address in invitations"},
           {"--public-url", &flags->public_url, "The address that players use, if behind a proxy",
            false, "URL"},
           {"--no-registration", &flags->no_registration,
            "Let nobody make an account; `parlor enrol` still does"},
           {"--no-guests", &flags->no_guests, "Let nobody become a guest"},
           {"--smtp", &flags->smtp,
            "Send mail through this smtp:// or smtps:// server, logging in with PARLOR_SMTP_USER "
            "and PARLOR_SMTP_PASSWORD if they are set",
            false, "URL"},
           {"--mail-from", &flags->mail_from, "The sender of that mail", false, "ADDRESS"},
           {"--no-rate-limit", &flags->no_rate_limit,
            "Do not limit how fast one address signs in or makes tables"}},
          [flags] { return serve(*flags); }};
}

}  // namespace parlor::cli
