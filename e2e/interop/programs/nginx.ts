import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Certificate } from './certificates';
import { debianPackage } from './install';
import { freePort } from './ports';
import { listens, startProgram } from './process';

export interface Site {
  /** Each path prefix, with the origin that it is passed to. Any other path gives the web app. */
  routes: Record<string, string>;
  /** With one, the site has TLS and HTTP/2. */
  certificate?: Certificate;
  /** With one, every client needs a certificate that this authority issued. */
  clientAuthority?: Certificate;
  /** As nginx comes: it buffers, and speaks HTTP/1.0 to what is behind it. */
  buffering?: boolean;
  /** More of nginx's own directives. */
  directives?: string;
  port?: number;
}

const logged = [
  'request_method',
  'uri',
  'status',
  'server_protocol',
  'http_via',
  'ssl_client_s_dn',
];

const configuration = ({
  routes,
  certificate,
  clientAuthority,
  buffering,
  directives = '',
  port,
}: Site) => `
  daemon off;
  master_process off;
  pid nginx.pid;
  events {}
  http {
    log_format fields '${logged.map((name) => `$${name}`).join('\\t')}';
    access_log access.log fields;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
    server {
      listen 127.0.0.1:${port} ${certificate ? 'ssl http2' : ''};
      ${certificate ? `ssl_certificate ${certificate.file}; ssl_certificate_key ${certificate.keyFile};` : ''}
      ${clientAuthority ? `ssl_verify_client on; ssl_client_certificate ${clientAuthority.file};` : ''}
      ssl_protocols TLSv1.2 TLSv1.3;
      ${buffering ? '' : 'proxy_http_version 1.1; proxy_buffering off;'}
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-Proto $scheme;
      proxy_set_header X-Forwarded-Port $server_port;
      ${directives}
      ${Object.entries(routes)
        .map(([prefix, origin]) => `location ${prefix} { proxy_pass ${origin}; }`)
        .join('\n')}
      location / { root .; default_type text/html; try_files /index.html =404; error_page 405 =200 /; }
    }
  }`;

export const installNginx = () => debianPackage('nginx');

export async function startNginx(site: Site) {
  const binary = join(await installNginx(), 'usr/sbin/nginx');
  const port = site.port ?? (await freePort());
  const { folder, stop } = await startProgram({
    command: (folder) => {
      writeFileSync(join(folder, 'nginx.conf'), configuration({ ...site, port }));
      writeFileSync(join(folder, 'index.html'), '<!doctype html><title>GENIE.AI</title>');
      return [binary, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
    },
    ready: listens(port),
  });
  /** Every request that has ended, from nginx's own log. */
  const requests = () =>
    readFileSync(join(folder, 'access.log'), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'))
      .map(([method, path, status, protocol, via, client]) => ({
        method,
        path,
        status: Number(status),
        protocol,
        via,
        client,
      }));
  return { origin: `http${site.certificate ? 's' : ''}://127.0.0.1:${port}`, port, requests, stop };
}
