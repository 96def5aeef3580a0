import { Box } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';

/** Shows a message where a screen that failed to draw would leave the window blank. */
export class FaultBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Box p="xl">
        <ErrorAlert error={this.state.error} />
      </Box>
    );
  }
}
