import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Features that reach the network, or that depend on the machine. */
const FEATURES_OFF = `api_key_model_discovery apps browser_use computer_use daemon_auto_start daemon_updates
  enable_request_compression hooks image_generation in_app_updates memories plugin_sharing plugins remote_plugin
  shell_snapshot skill_mcp_dependency_install system_proxy_fallback tool_suggest`.split(/\s+/);

/** A temporary project, and an environment in which Codex has no account and talks only to `modelUrl`. */
export function createOfflineHome(modelUrl) {
  const root = mkdtempSync(join(tmpdir(), 'turnfold-codex-'));
  const [HOME, CODEX_HOME, TMPDIR, cwd] = ['home', 'codex', 'tmp', 'project'].map((name) => join(root, name));
  for (const folder of [HOME, CODEX_HOME, TMPDIR, cwd]) mkdirSync(folder);
  const settings = {
    model: 'gpt-5.5',
    model_provider: 'scripted',
    'model_providers.scripted.name': 'Scripted',
    'model_providers.scripted.base_url': modelUrl,
    'model_providers.scripted.wire_api': 'responses',
    check_for_update_on_startup: false,
    cli_auth_credentials_store: 'file',
    mcp_oauth_credentials_store: 'file',
    'analytics.enabled': false,
    'feedback.enabled': false,
    'otel.exporter': 'none',
    'otel.trace_exporter': 'none',
    'otel.metrics_exporter': 'none',
    ...Object.fromEntries(FEATURES_OFF.map((name) => [`features.${name}`, false])),
  };
  const toml = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  writeFileSync(join(CODEX_HOME, 'config.toml'), toml.join(''));
  return { root, cwd, env: { PATH: process.env.PATH, HOME, CODEX_HOME, TMPDIR } };
}
