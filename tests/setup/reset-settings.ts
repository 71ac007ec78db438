// Test files share their modules, so each starts by undoing the settings, and the language, that another has left.
import { defaultSettings, settings } from '../../src/platform/settings.ts';

settings.value = defaultSettings(false);
