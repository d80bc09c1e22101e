#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstdio>

#include "arena/outside_bots.h"
#include "base/clock.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "games/mahjong/server/mjai_session.h"
#include "games/registry.h"
#include "net/lan.h"
#include "net/log.h"
#include "net/sockets/server.h"
#include "server/api/router.h"
#include "server/line/lobby.h"
#include "server/mail/smtp.h"
#include "server/monitoring/monitoring.h"
#include "server/tables/bots/bots.h"

namespace parlor::cli {
namespace {

struct ServeFlags {
  std::string database;
  std::string host = "127.0.0.1";
  int port = 8080;
  std::optional<int> line_port;
  std::optional<int> mjai_port;
  std::vector<std::string> bots;
  int bot_timeout = 10;
  bool lan = false;
  std::string public_url;
  bool no_rate_limit = false;
  bool no_registration = false;
  bool no_guests = false;
  std::string smtp;
  std::string mail_from;
  std::vector<std::string> push_origins;
  std::vector<std::string> trusted_proxies;
  std::optional<int> metrics_port;
  std::string metrics_host = "127.0.0.1";
  std::string log_format = "text";
  std::string log_level = "info";
  int connections_per_address = net::Limits::kConnectionsPerAddress;
  int request_timeout = 60;
  int stream_timeout = 300;
  int line_timeout = 3600;
};

Result<> check_ranges(const ServeFlags& flags) {
  struct Range {
    std::string_view flag;
    int value;
    int least;
    int most;
  };
  constexpr int kSecondsInADay = 86'400;
  for (const auto& [flag, value, least, most] :
       {Range{"--port", flags.port, 0, UINT16_MAX},
        Range{"--line-port", flags.line_port.value_or(0), 0, UINT16_MAX},
        Range{"--mjai-port", flags.mjai_port.value_or(0), 0, UINT16_MAX},
        Range{"--metrics-port", flags.metrics_port.value_or(0), 0, UINT16_MAX},
        Range{"--connections-per-address", flags.connections_per_address, 1, 1'000'000},
        Range{"--bot-timeout", flags.bot_timeout, 1, kSecondsInADay},
        Range{"--request-timeout", flags.request_timeout, 1, kSecondsInADay},
        Range{"--stream-timeout", flags.stream_timeout, 1, kSecondsInADay},
        Range{"--line-timeout", flags.line_timeout, 1, kSecondsInADay}}) {
    if (value < least || value > most)
      return refuse(Code::kMalformed, plain("{} takes {} to {}", flag, least, most));
  }
  return {};
}

/// Normalises the URL as a browser does an origin: lower case, with no default port or final slash.
Result<std::string> clean_public_url(std::string_view given) {
  if (given.empty()) return "";
  const std::string url = fold_case(given);
  std::string_view host = url;
  const bool https = consume_prefix(host, "https://");
  if (host.ends_with('/')) host.remove_suffix(1);
  if ((!https && !consume_prefix(host, "http://")) || host.empty() ||
      host.find_first_of("/?# ") != std::string_view::npos) {
    return refuse(Code::kMalformed, plain("--public-url takes an address with no path, such as "
                                          "https://games.example.org, not {}",
                                          in_quotes(given)));
  }
  if (host.ends_with(https ? ":443" : ":80")) host = host.substr(0, host.rfind(':'));
  return fmt::format("{}://{}", https ? "https" : "http", host);
}

/// The transport is empty if no mail is to be sent.
Result<MailTransport> transport_for(const ServeFlags& flags) {
  if (flags.smtp.empty() != flags.mail_from.empty())
    return refuse(Code::kMalformed, plain("--smtp and --mail-from go together"));
  if (flags.smtp.empty()) return MailTransport();
  return make_smtp_transport({.url = flags.smtp,
                              .from = flags.mail_from,
                              .site = fold_case(flags.public_url),
                              .user = from_environment("PARLOR_SMTP_USER"),
                              .password = from_environment("PARLOR_SMTP_PASSWORD"),
                              .authority = from_environment("PARLOR_SMTP_CA")});
}

/// The server's own connection answers only once its loop runs, which is too late to refuse a flag.
Result<> store_bots(const std::string& database, OutsideBots bots) {
  if (bots.empty()) return {};
  const auto db = open_for_command(database, Access::kCreator);
  if (!db)
    return reword(db.error(), plain("{}: {}", printable_address(database), db.error().message));
  return wait_for((*db)->write(add_outside_bots, bots, time_now()));
}

std::string url_of(std::string_view host, std::uint16_t port) {
  if (host == "0.0.0.0" || host == "::") host = "127.0.0.1";
  const bool ipv6 = host.find(':') != std::string_view::npos;
  return ipv6 ? fmt::format("http://[{}]:{}", host, port) : fmt::format("http://{}:{}", host, port);
}

/// Prints the server's addresses. Returns the base URL for invitations, or an empty text if each
/// request's own address is to be used.
std::string announce(const ServeFlags& flags, std::uint16_t port, std::uint16_t line_port,
                     std::uint16_t mjai_port, std::uint16_t metrics_port, std::string public_url) {
  print_out("Parlor is at {}\n", url_of(flags.host, port));
  if (flags.line_port) print_out("The line protocol is on port {}, unencrypted.\n", line_port);
  if (flags.mjai_port) print_out("mjai is on port {}, unencrypted.\n", mjai_port);
  if (flags.metrics_port)
    print_out("Metrics are at {}/metrics\n", url_of(flags.metrics_host, metrics_port));
  const auto lan = flags.lan ? net::lan_address() : std::nullopt;
  if (lan) print_out("Friends on the same network can join at {}\n", url_of(*lan, port));
  if (flags.lan && !lan) print_out("This machine is on no network, so friends cannot join yet.\n");
  if (!public_url.empty()) {
    print_out("Invitations lead to {}\n", public_url);
  } else if (lan) {
    public_url = url_of(*lan, port);
  } else if (flags.host.starts_with("127.") || flags.host == "localhost" || flags.host == "::1") {
    print_out("Only this machine can reach it. Add --lan to let friends on the same wifi join.\n");
  }
  if (!flags.smtp.empty()) {
    print_out(
        "Links in mail lead to {}\n",
        public_url.empty() ? url_of(flags.host, port) + "; --public-url changes that" : public_url);
  }
  // Whoever started the server may be waiting for these lines on a pipe.
  static_cast<void>(std::fflush(stdout));
  return public_url;
}

Result<> serve(ServeFlags flags) {
  const auto public_url = clean_public_url(flags.public_url);
  if (!public_url) return propagate(public_url);
  const auto transport = transport_for(flags);
  if (!transport) return propagate(transport);
  const auto push_services = push::AcceptedServices::with(flags.push_origins);
  if (!push_services) return propagate(push_services);
  if (auto in_range = check_ranges(flags); !in_range) return in_range;
  const auto proxies = net::Proxies::from(flags.trusted_proxies);
  if (!proxies) return propagate(proxies);
  const auto bots = arena::read_outside_bots(flags.bots, all_games(),
                                             {.answer_time = flags.bot_timeout * kSecond});
  if (!bots) return propagate(bots);
  if (auto stored = store_bots(flags.database, *bots); !stored) return stored;
  if (flags.lan && flags.host != "::") flags.host = "0.0.0.0";

  log_exception = [](const std::exception& error) {
    spdlog::error("unexpected failure: {}", error.what());
  };
  net::Limits limits(!flags.no_rate_limit, flags.connections_per_address);
  net::Metrics metrics;
  const net::Timeouts timeouts{std::chrono::seconds(flags.request_timeout),
                               std::chrono::seconds(flags.stream_timeout),
                               std::chrono::seconds(flags.line_timeout)};
  const auto server = net::Server::create({&limits, &metrics, *proxies, timeouts});
  const auto db = Database::open(flags.database, Access::kOwner, all_games(),
                                 [&server](Task task) { server->post(std::move(task)); });
  if (!db) {
    return reword(db.error(),
                  plain("{}: {}", printable_address(flags.database), db.error().message));
  }
  const auto port = server->listen_for_http(flags.host, static_cast<std::uint16_t>(flags.port));
  if (!port) return propagate(port);

  App app({server.get(), db->get(), all_games(), *bots});
  app.admission = {.registration = !flags.no_registration, .guests = !flags.no_guests};
  if (flags.no_rate_limit) {
    app.tables.remove_quota();
    app.reviews.remove_quota();
    app.engine_time.remove_quota();
  }
  line::Lobby lobby{&app, &limits, timeouts.line.count()};
  const auto listen = [&](std::optional<int> wanted, net::Channel channel,
                          net::SocketHandlerFactory make_handler) {
    return wanted ? server->listen_for_lines(flags.host, static_cast<std::uint16_t>(*wanted),
                                             channel, std::move(make_handler))
                  : 0;
  };
  const auto line_port =
      listen(flags.line_port, net::Channel::kLine,
             [&lobby](const std::string& address) { return line::enter_lobby(lobby, address); });
  if (!line_port) return propagate(line_port);
  const auto mjai_port =
      listen(flags.mjai_port, net::Channel::kMjai, [&](const std::string& address) {
        return mahjong::mjai::make_session(app, limits, address, lobby.page_url);
      });
  if (!mjai_port) return propagate(mjai_port);

  Health health(app);
  add_metrics(metrics, *server, limits, app, PARLOR_VERSION);
  const auto metrics_port =
      flags.metrics_port ? server->listen_for_metrics(
                               flags.metrics_host, static_cast<std::uint16_t>(*flags.metrics_port),
                               monitoring(metrics, health))
                         : 0;
  if (!metrics_port) return propagate(metrics_port);

  const std::string invite_url =
      announce(flags, *port, *line_port, *mjai_port, *metrics_port, *public_url);
  lobby.page_url = invite_url.empty() ? url_of(flags.host, *port) : invite_url;
  if (*transport) app.mailer.start(*transport, lobby.page_url);
  app.notifier.start(*push_services);
  app.own_games.start();
  Router router(app, limits, health, invite_url);
  server->run(
      [&router](net::Request request, net::Respond respond) {
        router.handle(std::move(request), std::move(respond));
      },
      [&app, &health] {
        health.stop();
        app.tables.release_waiters();
        app.tables.stop_programs();
        app.mailer.stop();
        app.notifier.stop();
        app.own_games.stop();
      });
  return {};
}

Exit serve_and_log(const ServeFlags& flags) {
  if (const auto logging = net::start_log(flags.log_format, flags.log_level); !logging)
    return report("", logging.error());
  const auto served = serve(flags);
  if (served) return Exit::kDone;
  if (flags.log_format == "text") return report("", served.error());
  spdlog::error("{}", served.error().message.english());
  return exit_for(served.error());
}

}  // namespace

Command serve_command() {
  const auto flags = std::make_shared<ServeFlags>();
  Command command{
      "serve",
      "Serve the page and the API",
      "parlor serve --lan --db club.db",
      {database_parameter(flags->database),
       {"--host", &flags->host, "The address to listen on", false, "HOST"},
       {"--port", &flags->port, "The port to listen on; 0 takes any free one", false, "PORT"},
       {"--line-port", &flags->line_port, "Also speak the line protocol, on this port", false,
        "PORT"},
       {"--mjai-port", &flags->mjai_port, "Also seat mjai clients, on this port; theirs is 11600",
        false, "PORT"},
       {.name = "--bot",
        .value = &flags->bots,
        .help = "Offer a program as a bot: NAME=cmd:COMMAND or NAME=mjai:COMMAND, or "
                "NAME@GAME,...=cmd:COMMAND for some games only; may be repeated",
        .value_name = "BOT",
        .has_commas = true},
       {"--bot-timeout", &flags->bot_timeout,
        "Replace such a program if an answer takes this long, or its first twice as long", false,
        "SECONDS"},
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
       {"--push-origin", &flags->push_origins,
        "Also post push notices to this origin, beside the browsers' own services; may be repeated",
        false, "URL"},
       {"--no-rate-limit", &flags->no_rate_limit,
        "Do not limit how fast one address asks, or how many connections and tables anybody has"},
       {"--connections-per-address", &flags->connections_per_address,
        "How many connections one address may have, over all ports", false, "N"},
       {"--request-timeout", &flags->request_timeout,
        "The time for a request to arrive, and for its response to leave", false, "SECONDS"},
       {"--stream-timeout", &flags->stream_timeout,
        "Close a WebSocket that has not even answered a ping for this long", false, "SECONDS"},
       {"--line-timeout", &flags->line_timeout,
        "Close a line or mjai connection that has said nothing for this long", false, "SECONDS"},
       {"--trusted-proxy", &flags->trusted_proxies,
        "Believe X-Forwarded-For and -Proto from this address or network; may be repeated", false,
        "ADDRESS[/BITS]"},
       {"--metrics-port", &flags->metrics_port, "Serve Prometheus's /metrics on this port", false,
        "PORT"},
       {"--metrics-host", &flags->metrics_host, "The address of that port", false, "HOST"},
       {"--log-format", &flags->log_format, "text or json", false, "FORMAT"},
       {"--log-level", &flags->log_level, "debug, info, warn or error", false, "LEVEL"}},
      [flags] { return serve_and_log(*flags); }};
  for (Parameter& parameter : command.parameters) parameter.is_setting = true;
  return command;
}

}  // namespace parlor::cli
