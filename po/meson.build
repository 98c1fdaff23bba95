i18n.gettext('playfield', preset: 'glib')
